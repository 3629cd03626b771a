import { eventually } from '../support/index.js';
import { ACADEMY, answer, facing, pathOf, ROOKIE } from '../support/matches.js';
import { confirm, option, ready, useBrowser } from './browser.js';

const site = useBrowser();

/** A match with every seat the player's, played by defaults up to a decision that offers this, and open in a page. */
async function reach(
  offered: RegExp,
  { mission = 'dogfight', sides = ['red', 'blue'], squads = [] as object[], sandbox = {} },
) {
  const player = await site.api.newPlayer();
  const seats = sides.map((side, index) => ({ side, controller: 'me', squad: squads[index] }));
  let match = await player.post('/v1/matches', { mission, seats, sandbox: { seed: 'test', ...sandbox } }).expect(201);
  while (!offered.test(JSON.stringify(match.pending[0]))) ({ match } = await answer(player, match));
  const page = await site.open(`${site.api.url}/play#match=${match.id}`, player);
  await ready(page);
  const events = (type: string) =>
    eventually(async () => {
      const [update] = await player.all(pathOf(match, `/updates?after=${match.version}`));
      return update.events.filter((event) => event.type === type);
    });
  return { page, match, events };
}

/** Drags from the middle of an element to a point of the table, in millimetres. */
async function drag(page, selector: string, x: number, y: number) {
  const to = await page.locator('.space').evaluate(
    (space, point) => {
      const { a, b, c, d, e, f } = space.getScreenCTM();
      return [a * point.x + c * point.y + e, b * point.x + d * point.y + f];
    },
    { x, y },
  );
  await page.locator(selector).last().hover({ force: true });
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 4 });
  await page.mouse.up();
}

const near = (value: number) => expect.closeTo(value, -0.8);

describe('inputs', () => {
  it('place a piece where it is dragged and turned', async () => {
    const { page, events } = await reach(/"type":"pose"/, {});
    await drag(page, '.grip .reach', 300, 600);
    await drag(page, '.knob .reach', 500, 600);
    await confirm(page);
    expect(await events('piece-placed')).toMatchObject([{ pose: { x: near(300), y: near(600), heading: 90 } }]);
  });

  it('keep a dragged piece in a zone that it only just fits', async () => {
    const { page, events } = await reach(/place:trench-gun/, { mission: 'trench-run', sides: ['rebel', 'imperial'] });
    await drag(page, '.grip .reach', 1000, 800);
    await confirm(page);
    expect(await events('piece-placed')).toMatchObject([{ pose: { y: 701.2 } }]);
  });

  it('show why a pose is refused, and take a typed one', async () => {
    const { page, events } = await reach(/"type":"pose"/, {});
    const type = async (x: string) => {
      await page.getByLabel('X', { exact: true }).fill('');
      await page.keyboard.type(x.slice(0, 1));
      // Pointing at an option redraws the panel, which must not undo the typing.
      await page.locator('[data-option]').last().hover();
      await page.keyboard.type(x.slice(1));
      await page.keyboard.press('Enter');
    };
    await type('5');
    await page.getByRole('alert').getByText('within its zone').waitFor();
    await type('333.05');
    expect(await events('piece-placed')).toMatchObject([{ pose: { x: 333.05 } }]);
  });

  it('place several pieces together', async () => {
    const { page, match, events } = await reach(/"type":"poses"/, {
      mission: 'dark-whispers',
      sides: ['rebel', 'imperial'],
    });
    const [first, last] = match.pending[0].options[0].input.default;
    await drag(page, '.grip .reach', last.x + 20, last.y);
    await confirm(page);
    expect(await events('piece-placed')).toMatchObject([{ pose: first }, { pose: { x: near(last.x + 20) } }]);
  });

  it('set a dial from the keyboard, showing its ghost first', async () => {
    const { page, events } = await reach(/"kind":"dial"/, { squads: [ROOKIE, ACADEMY], sandbox: facing('planning') });
    await option(page, '1-straight').focus();
    for (const key of ['ArrowUp', 'ArrowUp', 'ArrowLeft', 'ArrowLeft']) await page.keyboard.press(key);
    await page.locator('[data-ghost][transform$="340, 310)"]').waitFor();
    for (const key of ['Enter', 'Enter']) await page.keyboard.press(key);
    // It is held, and goes with the other ship's.
    await page.getByRole('heading', { name: 'Academy Pilot 1: choose' }).waitFor();
    await ready(page);
    for (const key of ['Enter', 'Enter']) await page.keyboard.press(key);
    expect(await events('dial-set')).toMatchObject([{ maneuver: '3-turn-left' }]);
  });

  const ROLLING = { squads: [ACADEMY, ROOKIE], sandbox: facing('planning') };

  it('slide a barrel roll', async () => {
    const { page, events } = await reach(/barrel-roll/, ROLLING);
    await option(page, 'barrel-roll:left').click();
    await page.getByRole('slider').press('End');
    await confirm(page);
    const [{ from, to }] = await events('ship-moved');
    expect([to.x - from.x, to.y - from.y]).toEqual([-80, 20]);
  });

  it('send an option bare when its type of input is unknown', async () => {
    const { page, events } = await reach(/barrel-roll/, ROLLING);
    await page.routeWebSocket(/ws$/, (near) => {
      near.connectToServer().onMessage((text) => near.send(String(text).replaceAll('"slide"', '"warp"')));
    });
    await page.reload();
    await option(page, 'barrel-roll:left').click();
    expect(await page.getByRole('slider').count()).toBe(0);
    await confirm(page);
    const [{ from, to }] = await events('ship-moved');
    expect([to.x - from.x, to.y - from.y]).toEqual([-80, 0]);
  });

  it('reroll the dice that are picked', async () => {
    const { ships, ...position } = facing('combat', 200);
    const sandbox = {
      ...position,
      ships: [{ ...ships[0], locks: ['blue-1'] }, ships[1]],
      dice: ['hit', 'blank', 'blank'],
    };
    const { page, events } = await reach(/"type":"dice"/, { squads: [ROOKIE, ACADEMY], sandbox });
    await option(page, 'target-lock').click();
    const dice = page.getByRole('group', { name: 'Dice' }).getByRole('button');
    for (const place of [0, 1]) await dice.nth(place).click();
    await confirm(page);
    expect(await events('dice-modified')).toMatchObject([{ change: 'reroll', dice: [0, 2] }]);
  });

  it('guess the number that is picked', async () => {
    const smuggler = {
      faction: 'rebel',
      pilots: [{ name: 'outerrimsmuggler', ship: 'yt1300', upgrades: { crew: ['c3po'] } }],
    };
    const sandbox = { ...facing('combat', 200), dice: ['hit', 'hit', 'hit', 'evade'] };
    const { page, events } = await reach(/"type":"count"/, { squads: [ROOKIE, smuggler], sandbox });
    await option(page, 'card:c3po').click();
    await page.getByRole('group', { name: 'How many' }).getByText('1').click();
    await confirm(page);
    expect(await events('dice-modified')).toMatchObject([{ change: 'add', results: ['evade', 'evade'] }]);
  });
});
