// Random games, played once and recorded, so that a replay times only the engine's work.
import { type Command, type Decision, referee, type Setup } from '../../src/engine/index.js';
import { pick, randomCommand, randomFrom } from '../../src/engine/testing/random-play.js';
import { TOURNAMENT_SQUADS } from '../tournament-squads.js';
import { towardsCentre } from './choices.js';

export const SEATS = [0, 1];

export interface Recording {
  setup: Setup;
  commands: Command[];
}

const PAIRINGS = TOURNAMENT_SQUADS.flatMap((red) =>
  TOURNAMENT_SQUADS.map((blue) => ({ red: { squads: [{ xws: red }] }, blue: { squads: [{ xws: blue }] } })),
);

/** One game for each pairing of the squads, from set-up to the end. */
export function record(
  run: number,
  rest: Partial<Setup>,
  narrow = (decision: Decision): Decision => decision,
): Recording[] {
  return PAIRINGS.map((forces, index) => {
    const seed = run * PAIRINGS.length + index;
    const random = randomFrom(seed);
    const setup = { mission: 'dogfight', seed: `${seed}`, seats: ['red', 'blue'], forces, ...rest };
    const { game } = referee.start(setup);
    const commands: Command[] = [];
    while (!game.state.result) {
      const command = randomCommand(random, narrow(towardsCentre(pick(random, game.decisions(SEATS)))));
      game.apply(command, SEATS);
      commands.push(command);
    }
    return { setup, commands };
  });
}

/** Processor time, which other programs on the machine do not inflate. It includes collecting garbage. */
export function cpuMicroseconds(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return user + system;
}
