// Seeded, so a failure repeats. FUZZ_SEED and FUZZ_RUNS try other and more cases.
import { Ajv } from 'ajv';
import { playWithBots } from '../../self-play.js';
import { playAtRandom } from '../../testing/random-play.js';
import { damaged, randomScenario } from '../../testing/random-scenarios.js';
import { example, EXAMPLES, scenario } from '../../testing/scenarios.js';
import { missionView, readScenario, SCENARIO_SCHEMA } from '../index.js';

const first = Number(process.env.FUZZ_SEED ?? 1977);
const runs = Number(process.env.FUZZ_RUNS ?? 20);
const seeds = (count: number) => Array.from({ length: count }, (_, index) => first + index);
const fitsSchema = new Ajv({ strict: true }).compile(SCENARIO_SCHEMA);

function setUpFor(document: object, seed: number) {
  const { mission, referee } = scenario(document);
  const playing = mission.sides.filter(({ optional }) => !optional || seed % 2 === 0);
  const seats = playing.flatMap(({ id, minSeats, maxSeats }) => Array(seed % 3 === 0 ? maxSeats : minSeats).fill(id));
  return { referee, setup: { mission: mission.id, seats, seed: String(seed), options: { maxRounds: 3 } } };
}

it.each(seeds(runs))('the valid document of seed %i is played to its end', (seed) => {
  const document = randomScenario(seed);
  expect(fitsSchema(document)).toBe(true);
  const { referee, setup } = setUpFor(document, seed);
  const { game } = referee.start(setup);
  playAtRandom(game, seed, { judge: referee, rallyAt: { x: 450, y: 450 }, watch: () => game.view([0]) });
  expect(game.view([]).result).not.toBeNull();
  if (seed % 5 === 0) expect(playWithBots({ ...setup, options: { maxRounds: 1 } }, {}, referee).result).toBeDefined();
});

it.each(EXAMPLES)('a damaged %s is refused with a place and advice for each fault, or can be played', (name) => {
  let refused = 0;
  for (const seed of seeds(3 * runs)) {
    const document = damaged(example(name), seed);
    const { mission, violations } = readScenario(document);
    for (const { path, message, suggestion } of violations)
      expect([seed, path, message, suggestion]).toEqual([
        seed,
        expect.stringMatching(/^(\/|$)/),
        ...Array(2).fill(expect.stringMatching(/^\S.*[.?]$/)),
      ]);
    refused += Number(!mission);
    if (!mission) continue;
    // What an editor underlines, the referee refuses too.
    expect([seed, fitsSchema(document), missionView(mission).sides.length > 1]).toEqual([seed, true, true]);
    const { referee, setup } = setUpFor(document as object, 1);
    const { game } = referee.start({ ...setup, options: { maxRounds: 1 } });
    if (seed % 4 === 0) playAtRandom(game, seed, { judge: referee });
  }
  expect(refused).toBeGreaterThan(runs);
});
