import { readdirSync, readFileSync } from 'node:fs';
import { MISSIONS } from '../../src/engine/index.js';
import { packageFile } from '../../src/platform/package.js';
import { pathOf } from '../support/matches.js';
import { button, clickThrough, inspect, matchIn, useBrowser } from './browser.js';

const site = useBrowser();
const EXAMPLES = packageFile('examples/scenarios');

async function playOneRound(player, mission: string, name = mission) {
  const page = await site.open(`#mission=${mission}`, player);
  await page.getByText('More settings').click();
  await page.getByLabel('Max rounds').fill('1');
  await button(page, 'Launch').click();
  while (await clickThrough(page));
  await inspect(page, name);
  expect(await site.api.get(pathOf(await matchIn(page))).expect(200)).toMatchObject({ mission, status: 'finished' });
}

it.each(MISSIONS.map(({ id }) => id))('plays the set-up and first round of %s by clicking', async (id) => {
  await playOneRound(await site.api.newPlayer(), id);
});

it.each(readdirSync(EXAMPLES))('does the same with the example %s', async (file) => {
  const player = await site.api.newPlayer();
  const { id } = await player.post('/v1/missions', JSON.parse(readFileSync(`${EXAMPLES}/${file}`, 'utf8'))).expect(201);
  await playOneRound(player, id, file);
});
