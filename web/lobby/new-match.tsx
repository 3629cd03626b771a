import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Schemas, unwrap } from 'xwing-referee/client';
import { OBVIOUS, useObvious } from '../account/preferences.js';
import { api } from '../common/api.js';
import { loadMission, loadMissions, type Mission, settingsOf } from '../common/catalog.js';
import { Check, Form, Select } from '../common/fields.js';
import { useIdempotency, useLoad, useTask } from '../common/hooks.js';
import { Failure } from '../common/parts.js';
import { goTo } from '../common/routes.js';
import { useSideColours } from '../common/sides.js';
import { capital, duration, ON_TIMEOUT, title } from '../common/words.js';
import { loadUploads } from '../scenarios/scenarios.js';
import { type Force, ForcePicker } from './force-picker.js';
import { OptionField } from './option-field.js';
import { firstSeats, isOpen, requestFor, type Seat, Team } from './seats.js';
import { About } from './terms.js';

type Terms = Pick<Schemas['CreateMatchRequest'], 'visibility' | 'clock' | 'options' | 'takebacks'>;

const VISIBILITIES: [Terms['visibility'], string][] = [
  ['public', 'Anyone'],
  ['private', 'Its players only'],
];
const CLOCKS = [undefined, 30, 120, 600, 86_400, 259_200].map(
  (seconds) => [seconds, seconds ? duration(seconds) : 'No limit'] as const,
);
const TIMEOUTS = Object.entries(ON_TIMEOUT).map(
  ([rule, text]) => [rule as Schemas['TimeoutRule'], capital(text)] as const,
);

/** The built-in missions, the player's scenarios, and one that came by link. */
async function loadChoices(linked: string | undefined): Promise<Mission[]> {
  const lists = await Promise.all([loadMissions(), loadUploads(), linked ? loadMission(linked) : []]);
  return [...new Map(lists.flat().map((mission) => [mission.id, mission])).values()];
}

export function NewMatch({ mission: linked, squad }: { mission?: string; squad?: string }): JSX.Element {
  const { data: missions = [], error, reload } = useLoad(() => loadChoices(linked), []);
  const [id, setId] = useState(linked);
  const mission = missions.find((each) => each.id === id) ?? missions[0];
  const choices = missions.map(({ id, name, author }) => [id, author ? `${name}, by ${author.name}` : name] as const);
  if (!mission) return <Failure retry={reload}>{error}</Failure>;
  return (
    <>
      <Select label="Mission" value={mission.id} choices={choices} onChange={setId} />
      <MatchForm key={mission.id} {...{ mission, squad }} />
    </>
  );
}

function MatchForm({ mission, squad }: { mission: Mission; squad?: string }): JSX.Element {
  const [seats, setSeats] = useState(() => firstSeats(mission));
  const [forces, setForces] = useState<Record<string, Force>>({});
  const [terms, setTerms] = useState<Terms>({ visibility: 'public', takebacks: true });
  const [obvious, setObvious] = useObvious();
  const keyFor = useIdempotency();
  const { busy, error, run } = useTask();
  useSideColours(mission);

  const has = (holder: Seat['holder']): boolean => seats.some((seat) => seat.holder === holder);
  const forced = has('link') ? 'private' : has('anyone') ? 'public' : undefined;
  const visibility = forced ?? terms.visibility;
  const bringsForce = (seat: Seat): boolean => !isOpen(seat) && seats.find(({ side }) => side === seat.side) === seat;
  const hindrance = seats.some(({ holder, rival }) => holder === 'named' && !rival)
    ? 'Pick the player to challenge.'
    : seats.some((seat) => bringsForce(seat) && !forces[seat.side]) &&
      'Each side needs a squad that has been found legal.';

  const launch = async (): Promise<void> => {
    const body = {
      ...{ ...terms, visibility, mission: mission.id },
      seats: seats.map((seat) => ({
        ...requestFor(seat, obvious),
        force: bringsForce(seat) ? forces[seat.side] : undefined,
      })),
    };
    const { id } = await unwrap(api.POST('/v1/matches', { params: { header: keyFor(body) }, body }));
    goTo({ match: id });
  };
  const change = (part: Terms): void => setTerms({ ...terms, ...part });
  const { clock, options = {} } = terms;
  // What a scenario's side brings may depend on how many play.
  const counts = Object.fromEntries(
    mission.sides.map(({ id }) => [id, seats.filter(({ side }) => side === id).length]),
  );
  const judgedUnder = mission.options.some(({ name }) => name === 'seats') ? { ...options, seats: counts } : options;
  const firstOwn = seats.find(({ holder }) => holder === 'me');
  // An option that changes what the sides bring comes before them.
  const shapesForces = (name: string): boolean =>
    mission.sides.some(({ variants }) => variants.some((variant) => name in variant.options));
  const optionFields = (ofForces: boolean): JSX.Element => (
    <div class="stack">
      {settingsOf(mission)
        .filter(({ name }) => shapesForces(name) === ofForces)
        .map((option) => (
          <OptionField
            key={option.name}
            option={option}
            value={options[option.name] ?? option.default}
            onChange={(value) => change({ options: { ...options, [option.name]: value } })}
          />
        ))}
    </div>
  );

  return (
    <Form onSubmit={() => hindrance || run(launch)}>
      <About mission={mission} />
      {optionFields(true)}
      <div class="sides">
        {mission.sides.map((side) => {
          const captain = seats.find((seat) => seat.side === side.id);
          return (
            <fieldset key={side.id} class="side stack" data-side={side.id}>
              <legend>{title(side.id)}</legend>
              <Team {...{ side, seats }} onChange={setSeats} />
              {captain && !isOpen(captain) && (
                <ForcePicker
                  {...{ mission, side }}
                  options={judgedUnder}
                  isOwn={captain.holder === 'me'}
                  savedId={captain === firstOwn ? squad : undefined}
                  onChange={(force) => setForces((old) => ({ ...old, [side.id]: force }))}
                />
              )}
            </fieldset>
          );
        })}
      </div>
      <div class="fields">
        <Select
          label="Who may watch"
          value={visibility}
          choices={VISIBILITIES.filter(([each]) => each === (forced ?? each))}
          onChange={(next) => change({ visibility: next })}
        />
        <Select
          label="Time for each decision"
          value={clock?.seconds}
          choices={CLOCKS}
          onChange={(seconds) => change({ clock: seconds ? { onTimeout: 'default', ...clock, seconds } : undefined })}
        />
        {clock && (
          <Select
            label="When it runs out"
            value={clock.onTimeout}
            choices={TIMEOUTS}
            onChange={(onTimeout) => change({ clock: { ...clock, onTimeout } })}
          />
        )}
      </div>
      {has('link') && (
        <p class="faint">Only someone with the link can join. Once it starts, you can agree to make it public.</p>
      )}
      <details>
        <summary>More settings</summary>
        <div class="stack">
          {optionFields(false)}
          <Check checked={terms.takebacks === true} onChange={(takebacks) => change({ takebacks })}>
            Allow take-backs, if all agree
          </Check>
          <Check checked={obvious} onChange={setObvious}>
            {OBVIOUS}
          </Check>
        </div>
      </details>
      <div class="footer stack">
        <Failure>{error}</Failure>
        <button class="primary" disabled={busy || Boolean(hindrance)}>
          Launch
          <small>{hindrance}</small>
        </button>
      </div>
    </Form>
  );
}
