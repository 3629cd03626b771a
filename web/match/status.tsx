import type { ComponentChildren, JSX } from 'preact';
import type { Match, Schemas } from 'xwing-referee/client';
import type { Mission } from '../common/catalog.js';
import { useTicks } from '../common/hooks.js';
import { Icon } from '../common/parts.js';
import { holderOf, standingOf } from '../common/words.js';
import { useOwnSeats } from './seats.js';
import type { Followed } from './use-live-match.js';
import { useWording } from './wording.js';

interface Props {
  /** What is on the table, which in a replay is not the latest. */
  match: Match;
  latest: Match;
  mission: Mission;
  live: Followed;
  children: ComponentChildren;
}

export function TopBar({ match, latest, mission, live, children }: Props): JSX.Element {
  const isWatching = useOwnSeats(latest).length === 0 && latest.status === 'active';
  return (
    <header class="top row">
      <a class="square" href="#" aria-label="Lobby">
        <Icon name="back" />
      </a>
      <h1>{mission.name}</h1>
      <strong class="standing grow">{standingOf(match)}</strong>
      {latest.deadlines.map((deadline) => (
        <Countdown key={deadline.seat} deadline={deadline} side={latest.seats[deadline.seat]?.side} now={live.now} />
      ))}
      {isWatching && <span class="faint">Watching</span>}
      {children}
    </header>
  );
}

function clockFace(seconds: number): string {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  if (hours >= 24) return `${Math.floor(hours / 24)} d ${hours % 24} h`;
  return hours > 0 ? `${hours} h ${minutes} min` : `${minutes}:${String(seconds % 60).padStart(2, '0')}`;
}

/** It goes by the server's time, since a device's clock may be hours out. */
function Countdown({
  deadline,
  side,
  now,
}: {
  deadline: Schemas['Deadline'];
  side?: string;
  now: () => number;
}): JSX.Element {
  useTicks(250);
  const left = Math.max(0, Math.floor((Date.parse(deadline.at) - now()) / 1000));
  return (
    <strong
      class="countdown"
      role="timer"
      aria-label={`Time left for ${useWording().seat(deadline.seat)}`}
      data-side={side}
      data-low={left <= 10}
    >
      {clockFace(left)}
    </strong>
  );
}

export function Waiting({ match }: { match: Match }): JSX.Element {
  const seats = match.seats.filter(({ seat }) => match.waitingFor.includes(seat));
  return (
    <p class="waiting holders">
      {match.status === 'cancelled' ? 'This match was cancelled.' : 'Waiting for'}
      {seats.map((seat) => (
        <bdi key={seat.seat} data-side={seat.side}>
          {holderOf(seat)}
        </bdi>
      ))}
    </p>
  );
}
