// A take-back is asked for and judged in the replay, so both sides see the very position that they would get.
import type { JSX } from 'preact';
import type { Match, Schemas } from 'xwing-referee/client';
import { useTask } from '../common/hooks.js';
import { Failure } from '../common/parts.js';
import { listed, words } from '../common/words.js';
import { useAccidentGuard } from '../decision/accidents.js';
import type { Replay } from './replay.js';
import { useOwnSeats } from './seats.js';
import type { Followed } from './use-live-match.js';
import { useWording } from './wording.js';

export function useMayTakeBack(match: Match): boolean {
  const isPlaying = useOwnSeats(match).some(({ conceded }) => !conceded);
  return isPlaying && match.status === 'active' && match.takebacks && !match.takeback;
}

export function AskTakeback({ latest, live, replay }: { latest: Match; live: Followed; replay: Replay }): JSX.Element {
  const { version, startedAt } = replay.match;
  const { busy, error, run } = useTask();
  const isPast = startedAt !== null && version < latest.version && version === replay.wanted;
  const guard = useAccidentGuard('take-back', busy);
  return (
    <div class="stack" {...guard}>
      <p class="waiting">Looking back. The match goes on meanwhile.</p>
      {useMayTakeBack(latest) && (
        <button
          class="primary"
          disabled={!isPast}
          onClick={() => run(() => live.takeback('ask', version).then(replay.close))}
        >
          Ask to go back to here
        </button>
      )}
      <Failure>{error}</Failure>
    </div>
  );
}

export function TakebackRequest(props: {
  match: Match;
  request: Schemas['Takeback'];
  live: Followed;
  replay: Replay;
}): JSX.Element {
  const { match, request, live, replay } = props;
  const { version, seat, waitingFor } = request;
  const own = useOwnSeats(match);
  const { busy, error, run } = useTask();
  const guard = useAccidentGuard(`${seat} ${version}`, busy);
  const isAsked = own.some(({ side }) => waitingFor.includes(side));
  const answer = (step: 'accept' | 'decline') => () => run(() => live.takeback(step, version).then(replay.close));
  return (
    <div class="warning stack" {...guard}>
      <p role="alert">
        {useWording().seat(seat)} asks to take back a move.
        {!isAsked && ` Waiting for ${listed(waitingFor.map(words))} to agree.`}
      </p>
      <div class="actions">
        <button onClick={() => replay.goTo(version)}>Show where to</button>
        {isAsked && <button onClick={answer('accept')}>Agree</button>}
        {own.length > 0 && (
          <button onClick={answer('decline')}>{own.some((each) => each.seat === seat) ? 'Withdraw' : 'Decline'}</button>
        )}
      </div>
      <Failure>{error}</Failure>
    </div>
  );
}
