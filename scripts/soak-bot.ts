// The bot with random legal cards, which must never be refused or loop: npm run soak -- bot [games of each] [first seed] [mission]
import { botCommand, type Mission, type Player, playWithBots, type Setup } from '../src/engine/index.js';
import { randomSetup } from '../src/engine/testing/random-forces.js';
import { randomCommand, randomFrom } from '../src/engine/testing/random-play.js';
import { epicSquad, squadsFor } from '../src/engine/testing/soak.js';
import { soakEachMission } from './soak-each-mission.js';

const ROUNDS = 15;
const MOST_COMMANDS_IN_A_ROUND = 1000;

/** A dogfight's squads are wholly random, and so field more of the cards than a changed ready force does. */
function setupOf(mission: Mission, seed: number): Setup {
  const random = randomFrom(seed);
  if (!mission.id.endsWith('dogfight')) return randomSetup(mission, seed, ROUNDS);
  const squads =
    mission.id === 'dogfight' ? squadsFor(seed, random) : { red: epicSquad(random), blue: epicSquad(random) };
  const forces = Object.fromEntries(Object.entries(squads).map(([side, xws]) => [side, { squads: [{ xws }] }]));
  return { mission: mission.id, seed: `${seed}`, seats: ['red', 'blue'], options: { maxRounds: ROUNDS }, forces };
}

/** Every third game has random answers mixed in, as when a bot takes over a player's seat. Every fifth is hard's. */
function play(mission: Mission, seed: number): string {
  const setup = setupOf(mission, seed);
  const random = randomFrom(seed);
  const level = seed % 5 === 4 ? 'hard' : 'standard';
  const commands: number[] = [];
  const player: Player = (sight, decision) => {
    const { round } = sight.view;
    commands[round] = (commands[round] ?? 0) + 1;
    if (commands[round] > MOST_COMMANDS_IN_A_ROUND) throw new Error(`It loops at "${decision.prompt}"`);
    return seed % 3 === 2 && random() < 0.3
      ? randomCommand(random, decision)
      : botCommand(sight, decision, `${seed}`, level);
  };
  const { result } = playWithBots(
    setup,
    setup.seats.map(() => player),
  );
  return result.objective ?? result.reason;
}

soakEachMission('bot', play);
