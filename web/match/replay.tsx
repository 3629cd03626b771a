import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { type Match, unwrap, type Update } from 'xwing-referee/client';
import { useObvious } from '../account/preferences.js';
import { api, usePlayer } from '../common/api.js';
import { useIdempotency, useTask } from '../common/hooks.js';
import { Failure, IconButton } from '../common/parts.js';
import { goTo } from '../common/routes.js';
import { useOwnSeats } from './seats.js';

const STEP_MS = 800;
/** Playing stops only at versions in which there is something to see. */
const WORTH_SEEING = /placed|moved$|^dice-|^results-|^match-finished/;

export interface Replay {
  /** What is on the table: the latest view or, while looking back, the last one that has arrived. */
  match: Match;
  /** The version to look at. Undefined while following the match. */
  wanted?: number;
  error?: string;
  goTo: (version: number) => void;
  close: () => void;
}

/** Asks for one version at a time and shows each that comes, so a slow link makes a replay slow, and never still. */
export function useReplay(latest: Match): Replay {
  const [wanted, setWanted] = useState<number>();
  const [past, setPast] = useState<Match>();
  const asked = useRef<number>(undefined);
  const { busy, error, run } = useTask();
  useEffect(() => {
    if (wanted === undefined || wanted === asked.current || busy) return;
    asked.current = wanted;
    const params = { path: { id: latest.id }, query: { version: wanted } };
    run(async () => setPast(await unwrap(api.GET('/v1/matches/{id}', { params }))));
  }, [wanted, busy]);
  const close = (): void => {
    asked.current = undefined;
    setWanted(undefined);
    setPast(undefined);
  };
  if (wanted === undefined) return { match: latest, goTo: setWanted, close };
  return { match: { ...(past ?? latest), pending: [] }, wanted, error, goTo: setWanted, close };
}

export function ReplayBar({ replay, updates }: { replay: Replay; updates: Update[] }): JSX.Element {
  const { wanted = 0, error } = replay;
  const last = updates.at(-1)?.version ?? 0;
  const hasArrived = replay.match.version === wanted;
  const [playing, setPlaying] = useState(wanted === 0 && replay.match.result !== null);
  const stopAt = (version: number): void => {
    setPlaying(false);
    replay.goTo(Math.max(0, Math.min(version, last)));
  };
  const toggle = (): void => {
    if (wanted === last) replay.goTo(0);
    setPlaying(!playing);
  };
  useEffect(() => {
    if (wanted === last) setPlaying(false);
    if (!playing || !(hasArrived || error)) return undefined;
    const next = updates.find(
      (each) => each.version > wanted && each.events.some(({ type }) => WORTH_SEEING.test(type)),
    );
    const timer = setTimeout(() => replay.goTo(next?.version ?? last), STEP_MS);
    return () => clearTimeout(timer);
  }, [playing, wanted, hasArrived, error]);

  return (
    <div class="replay row" aria-busy={!hasArrived}>
      <IconButton icon={playing ? 'pause' : 'play'} label={playing ? 'Pause' : 'Play the replay'} onClick={toggle} />
      <IconButton icon="back" label="Step back" onClick={() => stopAt(wanted - 1)} />
      <IconButton icon="forward" label="Step forward" onClick={() => stopAt(wanted + 1)} />
      <input
        class="grow"
        type="range"
        aria-label="Moment"
        max={last}
        value={wanted}
        onInput={(event) => stopAt(event.currentTarget.valueAsNumber)}
      />
      <IconButton icon="close" label="Stop looking back" onClick={replay.close} />
    </div>
  );
}

/** Starts a new match from a past position. The player keeps their seats, or takes the first, and the bot has the rest. */
export function PlayOn({ match }: { match: Match }): JSX.Element | null {
  const held = useOwnSeats(match).map(({ seat }) => seat);
  const own = held.length > 0 ? held : [0];
  const [obvious] = useObvious();
  const keyFor = useIdempotency();
  const { busy, error, run } = useTask();
  const fork = async (): Promise<void> => {
    const seats = match.seats.map(({ seat }) => ({
      controller: own.includes(seat) ? ('me' as const) : ('bot' as const),
    }));
    const body = { version: match.version, seats };
    const { id } = await unwrap(
      api.POST('/v1/matches/{id}/fork', { params: { path: { id: match.id }, header: keyFor(body) }, body }),
    );
    for (const seat of own)
      await unwrap(
        api.PUT('/v1/matches/{id}/seats/{seat}/orders', { params: { path: { id, seat } }, body: { obvious } }),
      );
    goTo({ match: id });
  };
  return (
    usePlayer() && (
      <>
        <button disabled={busy} onClick={() => run(fork)}>
          Play on from here, with new dice
        </button>
        <Failure>{error}</Failure>
      </>
    )
  );
}
