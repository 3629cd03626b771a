import { eventually } from '../support/index.js';
import { unreliableLine } from '../support/line.js';
import { pathOf } from '../support/matches.js';
import { button, clickThrough, matchIn, sees, useBrowser, watchReplay } from './browser.js';

const site = useBrowser();

async function expectFinished(page, side: string) {
  const match = await site.api.get(pathOf(await matchIn(page))).expect(200);
  expect(match.status).toBe('finished');
  expect(match.seats.map(({ controller }) => controller)).toEqual(['player', 'bot']);
  const heading = { win: 'Victory', loss: 'Defeat', draw: 'A draw' }[match.result.outcomes[side] as string];
  expect(await page.locator('.outcome h2').textContent()).toBe(heading);
  return match;
}

it('plays a mission against the bot in Firefox, through a dropped socket, and replays it', async () => {
  const line = await unreliableLine(site.api);
  const page = await site.openInFirefox(`${line.url}/play`);
  await page.getByLabel('Call sign').fill('Red Five');
  await button(page, 'Sign up').click();
  await page.getByLabel('Mission').selectOption({ label: 'Political Escort' });
  await page.getByText('More settings').click();
  await page.getByLabel('Max rounds').press('ControlOrMeta+a');
  await page.keyboard.type('4');
  await button(page, 'Launch').click();
  for (let clicks = 0; clicks < 4; clicks++) await clickThrough(page);

  line.down = true;
  line.cut();
  await sees(page, 'Reconnecting…');
  line.down = false;
  await page.getByText('Reconnecting…').waitFor({ state: 'detached' });
  while (await clickThrough(page));

  const match = await expectFinished(page, 'rebel');
  const updates = await site.api.all(pathOf(match, '/updates'));
  const types = await page.locator('.log li').evaluateAll((lines) => lines.map(({ dataset }) => dataset.event));
  expect(types).toEqual(updates.slice(-150).flatMap(({ events }) => events.map(({ type }) => type)));

  await watchReplay(page);
  await sees(page.locator('.standing'), /Set-up|Round \d/);
  const version = Math.floor(match.version / 2);
  await page.getByLabel('Moment').fill(String(version));
  await page.locator('.replay[aria-busy=false]').waitFor();
  const { ships } = await site.api.get(pathOf(match, `?version=${version}`)).expect(200);
  const { id, pose } = ships.find((ship) => ship.pose);
  const frame = await page.locator(`.at:has([data-ship="${id}"])`).evaluate(({ style }) => style.transform);
  expect(
    frame
      .match(/[^ ,()]+/g)!
      .slice(-2)
      .map(Number),
  ).toEqual([expect.closeTo(pose.x, 1), expect.closeTo(pose.y, 1)]);

  await button(page, /^Play on from here/).click();
  await page.locator('.decision').waitFor();
  expect((await site.api.get(pathOf(await matchIn(page))).expect(200)).forkOf).toEqual({ matchId: match.id, version });
}, 600_000);

it('plays from a pasted list to the end by keyboard alone', async () => {
  const page = await site.open('#');
  const { keyboard } = page;
  async function tabTo(target, key = 'Tab') {
    await target.waitFor();
    const hasFocus = () => target.evaluate((element) => element === element.ownerDocument.activeElement);
    for (let presses = 0; !(await hasFocus()); presses++) {
      expect(presses).toBeLessThan(60);
      await keyboard.press(key);
    }
  }
  async function enter(target) {
    await tabTo(target);
    await keyboard.press('Enter');
  }

  await tabTo(page.getByLabel('Call sign'));
  await keyboard.type('Keys\n');
  for (const [side, list] of [
    ['Red', 'Wedge'],
    ['Blue', 'Academy Pilot'],
  ]) {
    await enter(button(page.getByRole('group', { name: side }), 'Paste a list'));
    await keyboard.type(list);
  }
  await sees(page, 'Legal, 29 points');
  await sees(page, 'Legal, 12 points');
  await enter(page.getByText('More settings'));
  await tabTo(page.getByLabel('Max rounds'));
  await keyboard.type('3');
  await eventually(async () => expect(await button(page, 'Launch').isEnabled()).toBe(true));
  await enter(button(page, 'Launch'));

  // Each decision takes the focus, so Enter alone plays its default.
  const next = page.locator('.decision[aria-busy=false]:focus-within, .outcome');
  const focus = page.locator('[data-option=focus]');
  for (let kind; (kind = await next.evaluate(({ dataset }) => dataset.kind));) {
    if (kind === 'action' && (await focus.count())) await tabTo(focus, 'Shift+Tab');
    await keyboard.press('Enter');
  }
  const match = await expectFinished(page, 'red');
  expect(match.ships.map(({ pilot }) => pilot)).toEqual(['wedgeantilles', 'academypilot']);
  await sees(page.locator('.log'), 'Wedge Antilles performs an action: Focus');
}, 600_000);
