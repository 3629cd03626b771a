import { readFileSync } from 'node:fs';
import { playAtRandom } from '../../testing/random-play.js';
import { scenario } from '../../testing/scenarios.js';
import { readScenario } from '../index.js';

const guide = readFileSync(new URL('../../../../docs/scenarios.md', import.meta.url), 'utf8');

function added(document, block) {
  const isSection = (value) => typeof value === 'object' && !Array.isArray(value);
  const entries = Object.entries(block).map(([key, value]) => [
    key,
    isSection(value) ? { ...document[key], ...(value as object) } : value,
  ]);
  return { ...document, ...Object.fromEntries(entries) };
}

const blocks = [...guide.matchAll(/```json\n(.*?)```/gs)].map(([, text]) => JSON.parse(text));
const steps = blocks.map((_, index) => blocks.slice(0, index + 1).reduce(added));

it("the guide's scenario is valid after each of its steps, and can be played with all its recipes", () => {
  expect(steps.length).toBeGreaterThan(10);
  expect(steps.flatMap((step) => readScenario(step).violations)).toEqual([]);
  const { mission, referee } = scenario(steps.at(-1));
  const { game } = referee.start({
    mission: mission.id,
    seats: ['red', 'blue', 'pirates'],
    seed: 'guide',
    options: { maxRounds: 3, storm: true },
  });
  playAtRandom(game, 1, { judge: referee, rallyAt: { x: 450, y: 450 } });
  expect(game.view([])).toMatchObject({ round: 3, result: { reason: expect.not.stringMatching('fault') } });
});
