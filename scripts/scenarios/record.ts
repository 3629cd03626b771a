// Keeps today's schema and examples, each with a match paused at every different prompt, for later releases to open.
import { writeFileSync } from 'node:fs';
import { brotliCompressSync } from 'node:zlib';
import { copyJson } from '../../src/engine/core/index.js';
import { SCENARIO_SCHEMA } from '../../src/engine/index.js';
import { allSeats } from '../../src/engine/testing/corpus.js';
import { playAtRandom } from '../../src/engine/testing/random-play.js';
import { randomScenario } from '../../src/engine/testing/random-scenarios.js';
import { novelty, type Paused, pauseOf } from '../../src/engine/testing/recorder.js';
import { example, EXAMPLES, type ReleasedScenarios, scenario } from '../../src/engine/testing/scenarios.js';
import { packageFile } from '../../src/platform/package.js';

const GENERATED = 12;

function pausesOf(document: object): Paused[] {
  const { mission, referee } = scenario(document);
  const seats = mission.sides.flatMap(({ id, minSeats = 1, optional }) =>
    Array<string>(optional ? 0 : minSeats).fill(id),
  );
  const { game } = referee.start({ mission: mission.id, seats, seed: 'kept', options: { maxRounds: 7 } });
  const [isNovel, pauses] = [novelty(), [] as Paused[]];
  const watch = (): void => {
    const paused = pauseOf(game.state, game.decisions(allSeats(game)));
    // The corpus has the prompts of the standard game.
    const isOwn = game.state.phase === 'setup' || JSON.stringify(game.state.stack).includes(mission.id);
    if (!game.state.result && isOwn && isNovel(paused)) pauses.push(copyJson(paused));
  };
  watch();
  playAtRandom(game, 1, { judge: referee, rallyAt: { x: 450, y: 450 }, watch });
  return pauses;
}

const [name] = process.argv.slice(2);
if (!name) throw new Error('Usage: tsx scripts/scenarios/record.ts NAME');
const documents = [...EXAMPLES.map(example), ...Array.from({ length: GENERATED }, (_, seed) => randomScenario(seed))];
const released: ReleasedScenarios = {
  schema: SCENARIO_SCHEMA,
  scenarios: documents.map((document) => ({ document, pauses: pausesOf(document) })),
};
writeFileSync(packageFile(`test/fixtures/scenarios/${name}.json.br`), brotliCompressSync(JSON.stringify(released)));
console.log(
  `Kept ${documents.length} documents and ${released.scenarios.flatMap(({ pauses }) => pauses).length} pauses.`,
);
