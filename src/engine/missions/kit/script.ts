import {
  type Ability,
  type AbilityStage,
  ask,
  type Ask,
  type Context,
  type Game,
  type Offer,
  type Prompt,
  type SideId,
  type Wording,
} from '../../core/index.js';
import type { Task } from '../mission.js';

/** A rule of the mission that applies of itself, before any card answers the same moment. */
export const always = <E>(does: AbilityStage<E>, when?: (context: Context<NoInfer<E>>) => boolean): Ability<E> => ({
  mode: 'first',
  quiet: true,
  when,
  do: does,
});

/** Runs tasks one after another when its moment comes. */
export function script<E>(tasks: Record<string, Task>, when?: (game: Game) => boolean): Ability<E> {
  const later = Object.entries(tasks).map(([name, task]): [string, AbilityStage<E>] => [
    name,
    ({ game }) => task(game),
  ]);
  return { ...always<E>(() => null, when && (({ game }) => when(game))), later: Object.fromEntries(later) };
}

/** A question for a side as a whole. The default is the first option unless there is a `pass`. */
export function askSide(
  game: Game,
  side: SideId,
  question: Wording & Pick<Prompt, 'announced'>,
  offers: Offer[],
  kind: 'choice' | 'place' = 'choice',
): Ask {
  const passable = offers.some(({ option }) => option.id === 'pass');
  return ask({ seat: game.captainOf(side), kind, ...question, offers, default: passable ? 'pass' : undefined });
}

/** For a public answer that is only noted, and so would leave no event. */
export const aloud = (question: Wording): Wording & Pick<Prompt, 'announced'> => ({ ...question, announced: true });
