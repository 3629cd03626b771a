import type { JSX } from 'preact';
import type { Match, Schemas, Update } from 'xwing-referee/client';
import { hrefOf } from '../common/routes.js';
import { listed, standingOf, title } from '../common/words.js';
import { useAccidentGuard } from '../decision/accidents.js';
import { useLostSeats, useOwnSeats } from './seats.js';
import { useWording, type Wording } from './wording.js';

interface Props {
  match: Match;
  result: Schemas['MatchResult'];
  updates: Update[];
  onReplay: () => void;
}

const HEADINGS: Partial<Record<string, string>> = { win: 'Victory', loss: 'Defeat' };
/** Events that can decide a match. */
const DECISIVE = ['ship-destroyed', 'ship-left', 'tally-changed', 'piece-removed'];

/** What ended it, as something that happened. */
function causeOf({ match, result, updates }: Props, wording: Wording): string {
  const events = updates.flatMap((update) => update.events);
  const quitter = events.findLast((event) => event.type === 'seat-conceded');
  if (quitter && result.endedBy !== 'objective')
    return `${wording.seat(quitter.seat)} ${result.endedBy === 'clock' ? 'ran out of time' : 'conceded'} in ${match.round > 0 ? `round ${match.round}` : 'set-up'}.`;
  if (result.explanation) return wording.text(result.explanation);
  if (result.reason === 'round-limit') return `Round ${match.round} was the last.`;
  if (result.reason === 'early-end') return `The scenario called an early end in round ${match.round}.`;
  if (result.reason !== 'objective' && result.reason !== 'destruction') return result.text;

  const lastRound = events.slice(
    events.findLastIndex((event) => event.type === 'phase-started' && event.phase === 'planning') + 1,
  );
  const decisive = lastRound.findLast(({ type }) => DECISIVE.includes(type));
  const upshot = upshotOf(match, result);
  return decisive ? `${wording.event(decisive)} ${upshot}` : upshot;
}

function upshotOf({ round, objectives }: Match, { reason, outcomes, winners, objective }: Props['result']): string {
  const beaten = Object.keys(outcomes).filter((side) => !winners.includes(side));
  if (reason === 'destruction') return `${listed(beaten.map(title))} had no ship left after round ${round}.`;
  const side = objectives.find(({ id }) => id === objective)?.side;
  if (side === undefined || winners.length === 0) return `It was decided in round ${round}.`;
  // A scenario may also say how a side loses.
  return `${title(side)} ${winners.includes(side) ? 'met the objective' : 'was beaten'} in round ${round}.`;
}

export function Outcome(props: Props): JSX.Element {
  const { match, result } = props;
  const wording = useWording();
  const lost = useLostSeats(match);
  // Conceding, or leaving a seat to the bot, is a loss even on the winning side.
  const outcomes = new Set([
    ...useOwnSeats(match).map(({ side, conceded }) => (conceded ? 'loss' : result.outcomes[side])),
    ...lost.map(() => 'loss'),
  ]);
  const own = outcomes.size === 1 ? HEADINGS[[...outcomes][0] ?? ''] : undefined;
  const objective = match.objectives.find(({ id }) => id === result.objective);
  const bonuses = match.objectives.filter(({ id }) => result.bonuses?.includes(id));
  const guard = useAccidentGuard('outcome', false);
  return (
    <div class="outcome stack" role="status" data-side={result.winners[0]}>
      <h2>{own ?? standingOf(match)}</h2>
      {lost.length > 0 && <p>Your time ran out and the bot took over, which is a loss for you. {standingOf(match)}.</p>}
      <p class="cause">{causeOf(props, wording)}</p>
      {objective && <small>The objective was: {wording.text(objective.text)}</small>}
      {bonuses.map(({ id, side, text }) => (
        <small key={id}>
          {title(side)} earned: {wording.text(text)}
        </small>
      ))}
      {lost.length === 0 && result.replaced.length > 0 && (
        <small>The bot took over from {listed(result.replaced.map(({ name }) => name))}.</small>
      )}
      <p class="holders">
        {Object.entries(result.score ?? {}).map(([side, points]) => (
          <strong key={side} data-side={side}>
            {title(side)} {points}
          </strong>
        ))}
      </p>
      <div class="actions" {...guard}>
        <button class="primary grow" onClick={props.onReplay}>
          Watch the replay
        </button>
        <a class="button grow" href={hrefOf({ mission: match.mission })}>
          Play again
        </a>
      </div>
    </div>
  );
}
