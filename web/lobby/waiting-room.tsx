import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Match, unwrap } from 'xwing-referee/client';
import { useObvious } from '../account/preferences.js';
import { SignedIn } from '../account/sign-in.js';
import { api, usePlayer } from '../common/api.js';
import type { Mission } from '../common/catalog.js';
import { Form, Select, ShareLink } from '../common/fields.js';
import { useIdempotency, useTask } from '../common/hooks.js';
import { Failure } from '../common/parts.js';
import { goTo } from '../common/routes.js';
import { useSideColours } from '../common/sides.js';
import { title } from '../common/words.js';
import { useOwnSeats } from '../match/seats.js';
import { type Force, ForcePicker } from './force-picker.js';
import { Holder } from './holder.js';
import { About, Terms } from './terms.js';

interface Props {
  match: Match;
  mission: Mission;
  inviteCode?: string;
}

export function WaitingRoom(props: Props): JSX.Element {
  const { match, mission } = props;
  const player = usePlayer();
  const isSeated = useOwnSeats(match).length > 0;
  const isHost = match.hostId === player?.id;
  const isChallenged = match.seats.some((seat) => seat.controller === 'open' && player && seat.for === player.id);
  const { busy, error, run } = useTask();
  useSideColours(mission);
  if (match.status === 'cancelled') return <p>This match was cancelled, declined or left open for too long.</p>;

  const params = { path: { id: match.id } };
  const exit = (label: string, call: () => Promise<unknown>): JSX.Element => (
    <button disabled={busy} onClick={() => confirm(`${label}?`) && run(() => call().then(() => goTo({})))}>
      {label}
    </button>
  );
  return (
    <>
      <About mission={mission} />
      <ul class="rows">
        {match.seats.map((seat) => (
          <li key={seat.seat} class="holders">
            <strong data-side={seat.side}>{title(seat.side)}</strong>
            <span>
              <Holder seat={seat} />
            </span>
          </li>
        ))}
      </ul>
      <h2>Terms</h2>
      <Terms {...{ match, mission }} />
      {(isSeated || isHost) && (
        <ShareLink
          label="Send this link. The match starts when every seat is taken."
          route={{ match: match.id, invite: match.inviteCode }}
        />
      )}
      {!isSeated && (
        <SignedIn>
          <Join {...props} />
        </SignedIn>
      )}
      <Failure>{error}</Failure>
      {isHost && exit('Cancel the match', () => unwrap(api.DELETE('/v1/matches/{id}', { params })))}
      {!isHost && isSeated && exit('Give up the seat', () => unwrap(api.POST('/v1/matches/{id}/leave', { params })))}
      {isChallenged && exit('Decline the challenge', () => unwrap(api.POST('/v1/matches/{id}/decline', { params })))}
    </>
  );
}

function Join({ match, mission, inviteCode }: Props): JSX.Element | null {
  const player = usePlayer();
  const free = match.seats.filter(({ controller }) => controller === 'open');
  const open = [...free.filter((seat) => seat.for && seat.for === player?.id), ...free.filter((seat) => !seat.for)];
  const [wanted, setWanted] = useState<number>();
  const [force, setForce] = useState<Force>();
  const [obvious] = useObvious();
  const keyFor = useIdempotency();
  const { busy, error, run } = useTask();
  const seat = open.find((each) => each.seat === wanted) ?? open[0];
  if (!seat) return null;

  const isCaptain = (each: typeof seat): boolean => match.seats.find(({ side }) => side === each.side) === each;
  // Only a side's first seat brings a force, and a fork keeps those that were there.
  const side = isCaptain(seat) && !match.forkOf ? mission.sides.find(({ id }) => id === seat.side) : undefined;
  const isReady = !side || force !== undefined;
  const body = { seat: seat.seat, inviteCode, force: side && force, orders: { obvious } };
  const join = (): Promise<unknown> =>
    unwrap(api.POST('/v1/matches/{id}/join', { params: { path: { id: match.id }, header: keyFor(body) }, body }));

  return (
    <Form onSubmit={() => isReady && run(join)}>
      {open.length > 1 && (
        <Select
          label="Fly for"
          value={seat.seat}
          choices={open.map((each) => [each.seat, title(each.side) + (isCaptain(each) ? '' : ', as a team-mate')])}
          onChange={setWanted}
        />
      )}
      {side && <ForcePicker key={side.id} {...{ mission, side }} isOwn options={match.options} onChange={setForce} />}
      <Failure>{error}</Failure>
      <button class="primary" disabled={busy || !isReady}>
        Join on these terms
      </button>
    </Form>
  );
}
