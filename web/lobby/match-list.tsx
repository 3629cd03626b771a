import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type operations, type Schemas, unwrap } from 'xwing-referee/client';
import { api, type Player, usePlayer } from '../common/api.js';
import { loadMission } from '../common/catalog.js';
import { useLoad, useTicks } from '../common/hooks.js';
import { Failure } from '../common/parts.js';
import { hrefOf } from '../common/routes.js';
import { dateOf, holderOf, listed, standingOf } from '../common/words.js';
import { Holder } from './holder.js';

type Summary = Schemas['MatchSummary'];

interface Props {
  heading: string;
  query: operations['listMatches']['parameters']['query'];
  /** What to say when it is empty. Without this, it then takes no room. */
  none?: string;
  /** Leaves out what another list has. */
  shows?: (match: Summary) => boolean;
}

const [FIRST_ROWS, PAGE] = [5, 20];
const OUTCOMES: Partial<Record<string, string>> = { win: 'You won', loss: 'You lost' };

export const isDue = ({ waitingFor, seats }: Summary, player: Player | null): boolean =>
  waitingFor.some((seat) => player && seats[seat]?.player?.id === player.id);

async function loadPages(query: Props['query'], count: number): Promise<{ items: Summary[]; cursor?: string }> {
  const items: Summary[] = [];
  let cursor: string | undefined;
  do {
    const page = await unwrap(api.GET('/v1/matches', { params: { query: { ...query, limit: PAGE, cursor } } }));
    items.push(...page.items);
    cursor = page.nextCursor ?? undefined;
  } while (cursor && items.length < count);
  return { items, cursor };
}

export function MatchList({ heading, query, none, shows = () => true }: Props): JSX.Element | null {
  const [rows, setRows] = useState(FIRST_ROWS);
  const { data, error } = useLoad(() => loadPages(query, rows), [rows, useTicks(15_000)]);
  const matches = data?.items.filter(shows) ?? [];
  if (matches.length === 0 && !error && !none) return null;
  return (
    <section class="panel matches" aria-label={heading}>
      <h2>{heading}</h2>
      <Failure>{error}</Failure>
      {data && matches.length === 0 && <p class="faint">{none}</p>}
      {matches.slice(0, rows).map((match) => (
        <Row key={match.id} match={match} />
      ))}
      {(matches.length > rows || data?.cursor) && (
        <button class="quiet" onClick={() => setRows(rows + PAGE)}>
          More
        </button>
      )}
    </section>
  );
}

function newsOf(match: Summary): string {
  const { result, outcome, seats } = match;
  const winners = seats.filter(({ side }) => result?.winners.includes(side)).map(holderOf);
  return OUTCOMES[outcome ?? ''] ?? (winners.length > 0 ? `${listed(winners)} won` : standingOf(match));
}

function Row({ match }: { match: Summary }): JSX.Element {
  const { data: mission } = useLoad(() => loadMission(match.mission), []);
  const isMine = isDue(match, usePlayer());
  const time = match.finishedAt ?? match.startedAt ?? match.createdAt;
  return (
    <a href={hrefOf({ match: match.id })}>
      <strong>{mission?.name}</strong>
      <bdi class={isMine ? 'due' : 'faint'}>{newsOf(match)}</bdi>
      <span class="holders">
        {match.seats.map((seat) => (
          <Holder key={seat.seat} seat={seat} />
        ))}
      </span>
      <time dateTime={time}>{dateOf(time)}</time>
    </a>
  );
}
