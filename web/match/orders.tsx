import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Match, type Schemas, unwrap } from 'xwing-referee/client';
import { OBVIOUS } from '../account/preferences.js';
import { api } from '../common/api.js';
import type { Ship } from '../common/catalog.js';
import { Dialog } from '../common/dialog.js';
import { Check, Form, Select } from '../common/fields.js';
import { useLoad, useTask } from '../common/hooks.js';
import { Failure } from '../common/parts.js';
import { title } from '../common/words.js';

type Standing = Schemas['StandingOrders'];
type Kind = Schemas['DecisionKind'];
type Seat = Schemas['MatchSeat'];

const DELEGATED: [Kind, string][] = [
  ['modify-dice', 'Modifying dice'],
  ['ability', 'Using abilities'],
  ['order', 'The order of ships of equal skill'],
  ['action', 'Actions'],
  ['attack', 'Attacks'],
];

export function Orders({ match, seats, onClose }: { match: Match; seats: Seat[]; onClose: () => void }): JSX.Element {
  const paramsOf = ({ seat }: Seat): { path: { id: string; seat: number } } => ({ path: { id: match.id, seat } });
  const stored = useLoad(
    () =>
      Promise.all(
        seats.map((seat) => unwrap(api.GET('/v1/matches/{id}/seats/{seat}/orders', { params: paramsOf(seat) }))),
      ),
    [],
  );
  const [changed, setChanged] = useState<Partial<Record<number, Standing>>>({});
  const { busy, error, run } = useTask();
  const save = async (): Promise<void> => {
    for (const seat of seats) {
      const body = changed[seat.seat];
      if (body) await unwrap(api.PUT('/v1/matches/{id}/seats/{seat}/orders', { params: paramsOf(seat), body }));
    }
    onClose();
  };
  return (
    <Dialog title="Standing orders" onClose={onClose}>
      <Form onSubmit={() => run(save)}>
        <p class="faint">They answer for you at once, even what is open now, and nobody else sees them.</p>
        {seats.map((seat, index) => {
          const orders = changed[seat.seat] ?? stored.data?.[index];
          return (
            orders && (
              <fieldset key={seat.seat} class="side stack" data-side={seat.side}>
                <legend>{title(seat.side)}</legend>
                <Fields
                  {...{ match, seat, orders }}
                  onChange={(next) => setChanged({ ...changed, [seat.seat]: next })}
                />
              </fieldset>
            )
          );
        })}
        <Failure>{error ?? stored.error}</Failure>
        <button class="primary" disabled={busy || !stored.data}>
          Give these orders
        </button>
      </Form>
    </Dialog>
  );
}

function Fields(props: {
  match: Match;
  seat: Seat;
  orders: Standing;
  onChange: (orders: Standing) => void;
}): JSX.Element {
  const { match, seat, orders, onChange } = props;
  const { delegate, plans } = orders;
  const round = Math.max(1, match.round);
  const flying = match.ships.filter(({ status }) => status === 'in-play');
  const atEnemies = (prefix: string, verb: string): [string, string][] =>
    flying.filter(({ side }) => side !== seat.side).map(({ id, name }) => [`${prefix}:${id}`, `${verb} ${name}`]);
  const plan = (ship: Ship, kind: Kind, choices: [string, string][]): JSX.Element => {
    const old = plans.find((each) => each.ship === ship.id && each.kind === kind && each.round === round);
    const others = plans.filter((each) => each !== old);
    return (
      <Select
        label={`${ship.name}: ${kind}`}
        value={old?.option}
        choices={[[undefined, 'Ask me'], ...choices]}
        onChange={(option) =>
          onChange({ ...orders, plans: option ? [...others, { kind, ship: ship.id, round, option }] : others })
        }
      />
    );
  };

  return (
    <>
      <Check checked={orders.obvious} onChange={(obvious) => onChange({ ...orders, obvious })}>
        {OBVIOUS}
      </Check>
      <h3>Leave to the bot</h3>
      {DELEGATED.map(([kind, text]) => (
        <Check
          key={kind}
          checked={delegate.includes(kind)}
          onChange={(isOn) =>
            onChange({ ...orders, delegate: isOn ? [...delegate, kind] : delegate.filter((each) => each !== kind) })
          }
        >
          {text}
        </Check>
      ))}
      <h3>In round {round}, if it can be done</h3>
      {flying
        .filter((ship) => ship.seat === seat.seat)
        .map((ship) => (
          <div key={ship.id} class="fields">
            {plan(ship, 'action', [['focus', 'Focus'], ['evade', 'Evade'], ...atEnemies('target-lock', 'Lock')])}
            {plan(ship, 'attack', atEnemies('primary', 'Fire at'))}
          </div>
        ))}
    </>
  );
}
