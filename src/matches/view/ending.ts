// How a match ended. It is worded as it is read, so that the name of a player who has left is kept nowhere.
import type { GameView, Result } from '../../engine/index.js';
import type { Seat } from '../model/record.js';
import type { MatchResult } from './matches.responses.js';

const words = (id: string): string => id.replaceAll('-', ' ');
const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** `how` follows "wins" or "is drawn". */
export function endingText({ winners, score }: Result, how: string): string {
  const verdict =
    winners.length === 0
      ? 'the match is drawn'
      : `${winners.map(words).join(' and ')} ${winners.length > 1 ? 'win' : 'wins'}`;
  const scores = Object.entries(score ?? {}).map(([side, points]) => `${side} ${points}`);
  return `${capital(verdict)} ${how}${scores.length > 0 ? ` (${scores.sort().join(', ')})` : ''}.`;
}

export const ON_TIME = 'on time: the clock ran out';

export function resultView(
  { seats, endedByClock }: { seats: Pick<Seat, 'side' | 'replaced'>[]; endedByClock?: boolean },
  { result, objectives }: Pick<GameView, 'result' | 'objectives'>,
): MatchResult | null {
  if (!result) return null;
  const endedBy = endedByClock ? 'clock' : result.reason === 'concession' ? 'concession' : 'objective';
  const objective = objectives.find(({ id }) => id === result.objective)?.text;
  const sentences = [
    endingText(result, endedByClock ? ON_TIME : `by ${words(result.reason)}`),
    ...(objective ? [`The objective: ${objective.replace(/\.?$/, '.')}`] : []),
    ...(result.explanation ? [result.explanation] : []),
    ...seats.flatMap(({ replaced, side }) => (replaced ? `The bot replaced ${replaced.name} for ${words(side)}.` : [])),
  ];
  return { ...result, endedBy, replaced: seats.flatMap(({ replaced }) => replaced ?? []), text: sentences.join(' ') };
}
