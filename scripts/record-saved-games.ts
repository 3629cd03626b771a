// Saves games as the library does today, for later releases to open: npx tsx scripts/record-saved-games.ts RELEASE
import { readFileSync, writeFileSync } from 'node:fs';
import { createBot, createGame } from '../src/library/index.js';

const [release] = process.argv.slice(2);
if (!release) throw new Error('Name the release');

function record(name: string, mission: string | object, sides: string[], pauseAt: string): void {
  const game = createGame({ mission, seed: name, options: { maxRounds: 5 }, seats: sides.map((side) => ({ side })) });
  const bot = createBot({ seed: name, ...(typeof mission === 'object' && { scenario: mission }) });
  for (let [next] = game.decisions(); next && next.kind !== pauseAt; [next] = game.decisions())
    game.apply(bot(game.view(next.seat), next));
  const fixture = JSON.stringify({ saved: game.save(), view: game.view() });
  writeFileSync(`test/fixtures/saved-games/${release}-${name}.json`, `${fixture}\n`, { flag: 'wx' });
}

const scenario = JSON.parse(readFileSync('examples/scenarios/satellite-smashers.json', 'utf8')) as { sides: object };
record('dogfight', 'dogfight', ['red', 'blue'], 'modify-dice');
record('scenario', scenario, Object.keys(scenario.sides), 'attack');
