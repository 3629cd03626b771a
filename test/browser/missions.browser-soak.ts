import { MISSIONS } from '../../src/engine/index.js';
import { pathOf } from '../support/matches.js';
import { clickThrough, matchIn, useBrowser } from './browser.js';

const site = useBrowser();

it.each(MISSIONS.map(({ id, name }) => [id, name]))(
  'plays the set-up and first round of %s by clicking',
  async (id, label) => {
    const page = await site.open(`${site.api.url}/play`, await site.api.newPlayer());
    await page.getByLabel('Mission').selectOption({ label });
    await page.getByText('More settings').click();
    await page.getByLabel('Max rounds').fill('1');
    await page.getByRole('button', { name: 'Launch' }).click();
    while (await clickThrough(page));
    expect(await site.api.get(pathOf(await matchIn(page))).expect(200)).toMatchObject({
      mission: id,
      status: 'finished',
    });
  },
);
