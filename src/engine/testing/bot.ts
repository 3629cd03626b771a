import { botCommand } from '../bot/index.js';
import type { Command, Decision } from '../core/index.js';
import { sightOf } from '../self-play.js';
import type { TestMatch } from './match.js';

/** What the bot would answer to a decision, given that seat's view alone. */
export function botAnswer({ game }: TestMatch, decision: Decision): Command {
  return botCommand(sightOf(game, decision.seat), decision);
}

/** Plays on to the decision that offers `option` to a ship, and gives the bot's answer to it. */
export function botAnswerAt(match: TestMatch, option: string, ship = 'red-1'): Command {
  match.option(option, ship);
  const decision = match.pending.find(
    (open) => open.options.some(({ id }) => id === option) && (open.ship ?? ship) === ship,
  );
  return botAnswer(match, decision ?? match.decision);
}

/** Has the bot play one side, and everyone else pass or take the default, until `done` or until `rounds` are over. */
export function botPlays(match: TestMatch, side: string, rounds: number, done = (): boolean => false): TestMatch {
  const last = Math.max(1, match.state.round) + rounds;
  while (!match.state.result && match.state.round < last && !done()) {
    const { decision } = match;
    const { option, input } =
      match.state.seats[decision.seat]?.side === side
        ? botAnswer(match, decision)
        : { option: decision.options.some(({ id }) => id === 'pass') ? 'pass' : decision.default, input: undefined };
    match.choose(option, input, decision.options.find(({ id }) => id === option)?.ship ?? decision.ship);
  }
  return match;
}
