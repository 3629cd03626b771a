import { useEffect, useRef, useState } from 'preact/hooks';
import {
  type Command,
  type ConnectionStatus,
  followMatch,
  type LiveMatch,
  type Match,
  RefereeError,
  type Update,
} from 'xwing-referee/client';
import { baseUrl, explain, usePlayer } from '../common/api.js';
import { wantsStillness } from '../common/hooks.js';

interface Shown {
  match?: Match;
  /** Every update up to `match`. */
  updates: Update[];
}

export interface Followed extends Shown {
  /** `silent` is a line that seems open, but on which the server does not answer. */
  status: ConnectionStatus | 'silent';
  error?: string;
  /** There is no such match, or it is private, which the server does not tell apart. */
  isHidden: boolean;
  /** Answers one decision, or several that are open together. */
  send: (commands: Command[]) => Promise<void>;
  /** The version that was on the table at the player's last answer. */
  answeredAt?: number;
  takeback: LiveMatch['takeback'];
  /** The server's time. */
  now: () => number;
  /** Whether the view is about to be replaced by one that the player has made. */
  sending: boolean;
}

/** How long to linger on an event, so that the bot's quick moves can be followed. */
const PAUSES: Partial<Record<string, number>> = { 'ship-moved': 700, 'dice-rolled': 700, 'results-compared': 1100 };
/** With this many views waiting, they are no longer paced. */
const FAR_BEHIND = 25;
/** A drop shows within twice this. */
const PING_AFTER_MS = 2000;

function pauseAfter(updates: Update[]): number {
  if (document.hidden || wantsStillness()) return 0;
  return Math.max(0, ...updates.flatMap(({ events }) => events.map(({ type }) => PAUSES[type] ?? 0)));
}

export function useLiveMatch(id: string, inviteCode: string | undefined): Followed {
  const token = usePlayer()?.token;
  const live = useRef<LiveMatch>(null);
  const [shown, setShown] = useState<Shown>({ updates: [] });
  const [status, setStatus] = useState<ConnectionStatus>('connecting');
  const [isSilent, setIsSilent] = useState(false);
  const [failure, setFailure] = useState<{ error?: string; isHidden: boolean }>({ isHidden: false });
  const [answeredAt, setAnsweredAt] = useState<number>();
  const [awaited, setAwaited] = useState(0);

  useEffect(() => {
    const queue: Required<Shown>[] = [];
    let pause: number | undefined;
    const showNext = (): void => {
      const next = queue.shift();
      if (!next) return;
      // A view that has waited its turn must not offer a decision that standing orders or the clock have answered since.
      const latest = queue.at(-1)?.match ?? next.match;
      const pending = next.match.pending.filter(({ id }) => latest.pending.some((open) => open.id === id));
      setShown(({ updates }) => ({ match: { ...next.match, pending }, updates: [...updates, ...next.updates] }));
      const ms = queue.length > FAR_BEHIND || next.updates.length > 1 ? 0 : pauseAfter(next.updates);
      pause = window.setTimeout(() => {
        pause = undefined;
        showNext();
      }, ms);
    };
    setShown({ updates: [] });
    const followed = followMatch({
      ...{ baseUrl, token, inviteCode, match: id, after: -1, pingAfterMs: PING_AFTER_MS },
      onChange: (match, updates) => {
        queue.push({ match, updates });
        if (pause === undefined) showNext();
      },
      onStatus: setStatus,
      onSilence: setIsSilent,
      onError: (error) =>
        setFailure({ error: explain(error), isHidden: error instanceof RefereeError && error.status === 404 }),
    });
    live.current = followed;
    return () => {
      clearTimeout(pause);
      followed.close();
    };
  }, [id, token, inviteCode]);

  const followed = (): LiveMatch => {
    if (!live.current) throw new Error('The match is not open yet.');
    return live.current;
  };
  const send = async (commands: Command[]): Promise<void> => {
    const [only] = commands;
    let version = 0;
    setAwaited(Infinity);
    try {
      ({ version } = await (only && commands.length === 1 ? followed().command(only) : followed().batch(commands)));
      setAnsweredAt(shown.match?.version);
    } finally {
      setAwaited(version);
    }
  };
  return {
    ...{ ...shown, ...failure, send, answeredAt },
    status: status === 'live' && isSilent ? 'silent' : status,
    sending: awaited > (shown.match?.version ?? 0),
    takeback: (step, version) => followed().takeback(step, version),
    now: () => followed().now(),
  };
}
