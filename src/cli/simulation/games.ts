import { inspect } from 'node:util';
import {
  botCommand,
  compileScenario,
  randomFrom,
  referee,
  Refusal,
  type Scenario,
  type Setup,
  sightOf,
} from '../../engine/index.js';
import { checkCommand, viewOf } from '../../library/game.js';
import * as library from '../../library/refusal.js';
import { StartupError } from '../../platform/startup-error.js';
import { loadBot, type OwnBot, type Players } from './players.js';
import { type GameRecord, recordOf } from './summary.js';

/** All that it takes to play a run's games, as JSON. */
export interface Run {
  /** Its seed is the run's; each game's is made from it. */
  setup: Setup;
  /** The document of a mission that is not built in. */
  scenario: unknown;
  players: Players;
}

/** Plays the game of this number, from 1. A wrong answer is a `StartupError`. */
export type Play = (number: number) => Promise<GameRecord>;

/** A bot could go back on its dials for ever. */
const MOST_COMMANDS_IN_A_ROUND = 5000;

const shown = (value: unknown): string =>
  inspect(value, { breakLength: Infinity, maxStringLength: 200, maxArrayLength: 20 });

export async function prepare({ setup, scenario, players: { levels, files } }: Run): Promise<Play> {
  const judge = scenario ? referee.withMission(compileScenario(scenario as Scenario, setup.mission)) : referee;
  const bots = new Map<string, OwnBot>();
  for (const [side, file] of Object.entries(files)) bots.set(side, await loadBot(file));
  return async (number) => {
    const seed = `${setup.seed}:${number}`;
    // So that a bot which leaves things to chance plays the same games again.
    if (bots.size > 0) Math.random = randomFrom(`${seed} own bots`);
    const { game, events } = judge.start({ ...setup, seed });
    const { state } = game;
    for (let [round, commands] = [0, 0]; !state.result; commands++) {
      if (state.round > round) [round, commands] = [state.round, 0];
      const [seat = 0] = game.waitingFor();
      const side = setup.seats[seat] ?? '';
      const [decision] = game.decisions([seat]);
      if (!decision) throw new Error('The match is waiting for nobody');
      const bot = bots.get(side);
      if (!bot) {
        const level = Object.hasOwn(levels, side) ? levels[side] : undefined;
        events.push(...game.apply(botCommand(sightOf(game, seat), decision, seed, level), [seat]).events);
        continue;
      }
      const fault = (what: string): StartupError =>
        new StartupError(
          `In game ${number}, with the seed ${JSON.stringify(seed)}, in round ${round}, at ${decision.id} ` +
            `(${JSON.stringify(decision.prompt)}), ${files[side] ?? ''} ${what}\n` +
            `To see it again, add --seed ${JSON.stringify(setup.seed)} --games ${number}.`,
        );
      if (commands > MOST_COMMANDS_IN_A_ROUND) throw fault(`had not ended the round after ${commands - 1} commands.`);
      const view = viewOf(game, seat);
      let command: unknown;
      try {
        command = await bot(view, view.pending[0] ?? decision);
      } catch (error) {
        throw fault(`threw ${error instanceof Error ? (error.stack ?? '') : shown(error)}`);
      }
      try {
        checkCommand(command);
        events.push(...game.apply(command, [seat]).events);
      } catch (error) {
        if (!(error instanceof Refusal || error instanceof library.Refusal)) throw error;
        throw fault(`answered ${shown(command)}. ${error.message}.`);
      }
    }
    return recordOf({ result: state.result, events, state });
  };
}
