// Plays seeded random games between legal squads: npm run soak -- [games] [first seed]
import { type Card, CARDS } from '../src/engine/cards/index.js';
import { type Hooks, identify, SCOPES } from '../src/engine/core/index.js';
import { epicSoakGame, FIELDABLE_PILOTS, fieldableUpgrades, soakGame } from '../src/engine/testing/soak.js';

const [games = 5000, first = 0] = process.argv.slice(2).map(Number);
if (!Number.isInteger(games) || !Number.isInteger(first) || games < 1 || first < 0) {
  console.error('usage: npm run soak -- [games] [first seed]');
  process.exit(2);
}

const fielded = new Set<string>();
const used = new Set<string>();
let played = 0;
let commands = 0;
let failures = 0;

for (let seed = first; seed < first + games; seed++) {
  try {
    // Every tenth seed plays an Epic game as well.
    for (const game of [soakGame(seed), ...(seed % 10 === 9 ? [epicSoakGame(seed)] : [])]) {
      played++;
      commands += game.commands;
      for (const card of game.fielded) fielded.add(card);
      for (const card of game.used) used.add(card);
    }
  } catch (error) {
    failures++;
    console.error(`Seed ${seed} failed. To repeat it: npm run soak -- 1 ${seed}\n`, error);
  }
  if ((seed - first + 1) % 500 === 0) console.error(`${seed - first + 1} games played`);
}

/** Modifiers and verdicts work without a word in the log, so only triggers and weapons can be seen to fire. */
function speaksUp(hooks: Hooks): boolean {
  return Object.entries(hooks).some(([name, hook]: [string, unknown]) => {
    if (name === 'uses' || name === 'traits') return false;
    if (SCOPES.some((scope) => scope === name)) return speaksUp(hook as Hooks);
    return (
      name === 'weapons' ||
      [hook].flat().some((ability) => typeof ability === 'object' && !(ability as { quiet?: boolean }).quiet)
    );
  });
}

const nameOf = ({ type, ids: [card = ''] }: Card): string => `${type}:${identify({ type, card }).id}`;
const silent = CARDS.filter(
  (card) => [card.hooks, ...Object.values(card.faces ?? {})].some(speaksUp) && !used.has(nameOf(card)),
);
const wanted = [
  ...FIELDABLE_PILOTS.map(({ xws }) => `pilot:${xws}`),
  ...fieldableUpgrades().map(({ xws }) => `upgrade:${xws}`),
];
const list = (names: string[]): string => names.join(' ') || 'none';

console.log(`${played} games, ${commands} commands, ${failures} failures`);
if (games > 1) {
  console.log(`Never fielded: ${list(wanted.filter((card) => !fielded.has(card)))}`);
  console.log(`Never fired: ${list(silent.map(nameOf))}`);
}
process.exitCode = failures > 0 ? 1 : 0;
