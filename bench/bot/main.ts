// How well the bot plays, against its targets: npm run bench:bot -- [PART...] [--games N] [--seed TEXT] [--mission ID]
import { parseArgs } from 'node:util';
import { MISSIONS, referee } from '../../src/engine/index.js';
import { soakCards } from './cards.js';
import { againstWeaker, hardAgainstCounter, hardAgainstFirst, standardAgainstFirst } from './duels.js';
import { playMissions, timeStretches } from './missions.js';

const { values, positionals } = parseArgs({
  options: {
    games: { type: 'string' },
    seed: { type: 'string', default: 'bench' },
    mission: { type: 'string', multiple: true },
  },
  allowPositionals: true,
});
const missions = values.mission?.map((id) => referee.mission(id)) ?? MISSIONS;

/** Each with the games that it plays unless told. */
const PARTS = new Map<string, [number, (games: number, seed: string) => void | Promise<void>]>([
  ['hard', [200, hardAgainstFirst]],
  ['standard', [400, standardAgainstFirst]],
  ['counter', [200, hardAgainstCounter]],
  ['weaker', [100, againstWeaker]],
  ['cards', [200, soakCards]],
  ['missions', [30, (games, seed) => playMissions(missions, games, seed)]],
  ['pauses', [1, (games, seed) => timeStretches(missions, games, seed)]],
]);

for (const name of positionals.length > 0 ? positionals : PARTS.keys()) {
  const [usual, play] = PARTS.get(name) ?? [];
  if (!play) throw new Error(`There is no part "${name}"; there are ${[...PARTS.keys()].join(', ')}.`);
  const games = Number(values.games ?? usual);
  if (!Number.isInteger(games) || games < 1) throw new Error('--games takes a whole number from 1');
  await play(games, values.seed);
}
