import { build } from 'esbuild';
import * as library from '../../src/library/index.js';
import { packageFile } from '../../src/platform/package.js';
import { useBrowser } from './browser.js';

const site = useBrowser();

/** It is run as text in the page, so it uses nothing but its argument. */
function play({ createGame, createBot, loadGame, gameFromView }) {
  const game = createGame({
    mission: 'dogfight',
    seed: 'Ωmega',
    options: { maxRounds: 4 },
    seats: [{ side: 'red' }, { side: 'blue' }],
  });
  const bots = [createBot({ level: 'hard', seed: 'a' }), createBot({ seed: 'b' })];
  const log = [];
  for (let [next] = game.decisions(); next; [next] = game.decisions())
    log.push(...game.apply(bots[next.seat](game.view(next.seat), next)).map(({ text }) => text));
  return { log, result: gameFromView(loadGame(game.save()).view(0), { seat: 0 }).view().result };
}

it('bundles for a browser, and plays the same game there as in Node', async () => {
  const { outputFiles } = await build({
    stdin: { contents: "export * from 'xwing-referee/engine';", resolveDir: packageFile('') },
    bundle: true,
    platform: 'browser',
    globalName: 'engine',
    write: false,
  });
  const page = await site.open('about:blank');
  await page.addScriptTag({ content: outputFiles[0].text });
  const played = await page.evaluate(`(${play})(engine)`);
  expect(played.log.join(' ')).toMatch(/rolls/);
  expect(played).toEqual(play(library));
});
