import { setTimeout as sleep } from 'node:timers/promises';
import { eventually } from '../support/index.js';
import { unreliableLine } from '../support/line.js';
import { ACADEMY, answer, facing, newPlayers, pathOf, ROOKIE, startMatch } from '../support/matches.js';
import {
  button,
  confirm,
  inspect,
  option,
  press,
  ready,
  sees,
  showTab,
  SIZES,
  useBrowser,
  watchReplay,
} from './browser.js';

const site = useBrowser();

const rebels = (...pilots) => ({ faction: 'rebel', pilots });
const LUKE = { name: 'lukeskywalker', ship: 'xwing', upgrades: { amd: ['r2d2'] } };
const FACTIONS = ['rebel', 'imperial'];

/** A match with every seat one player's. */
async function solo({ mission = 'dogfight', sides = ['red', 'blue'], squads = [] as object[], sandbox = {} }) {
  const player = await site.api.newPlayer();
  const seats = sides.map((side, index) => ({ side, controller: 'me', squad: squads[index] }));
  const match = await player.post('/v1/matches', { mission, seats, sandbox: { seed: 'test', ...sandbox } }).expect(201);
  return { player, match, now: () => player.get(pathOf(match)).expect(200) };
}

describe.each(SIZES)('on a %s', (_, device) => {
  const open = (match, player?, more = {}) => site.open(`#match=${match.id}`, player, { ...device, ...more });

  it('answers one decision for a double click, and warns of a lock spent on no dice', async () => {
    const { ships, ...position } = facing('combat', 200);
    const sandbox = {
      ...position,
      ships: [{ ...ships[0], locks: ['blue-1'], tokens: { focus: 1 } }, ships[1]],
      dice: ['hit', 'hit', 'hit'],
    };
    const { player, match, now } = await solo({ squads: [ROOKIE, ACADEMY], sandbox });
    const page = await open(match, player);
    await ready(page, 'attack');
    await inspect(page, 'attack');
    // The second tap of a quick pair, which lands the instant that the next decision is drawn.
    await page.evaluate(`new MutationObserver((_, observer) => {
      const next = document.querySelector('[data-kind=modify-dice] [data-option=focus]');
      if (next) observer.disconnect(), next.click();
    }).observe(document.body, { subtree: true, childList: true })`);
    await press(option(page, 'primary:blue-1'));
    await ready(page, 'modify-dice');
    // And that of a slow pair, which comes once it has settled.
    await option(page, 'focus').hover();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });

    await press(option(page, 'target-lock'));
    await sees(page, 'No dice are picked, so the lock is spent for nothing.');
    await button(page, /^Confirm anyway/).waitFor();
    await inspect(page, 'reroll');
    await press(page.getByRole('group', { name: 'Dice' }).getByRole('button').first());
    await button(page, /^Confirm: /).waitFor();
    expect((await now()).version).toBe(match.version + 1);
    await showTab(page, 'Ships');
    expect(await page.locator('.chip[data-token=lock]').textContent()).toBe('Academy Pilot 1');
  });

  it('warns of a dial that leaves the table, keeps it in sight, and sends dials together', async () => {
    const [red, blue] = await newPlayers(site.api);
    const ships = [
      { id: 'red-1', pose: { x: 60, y: 200, heading: 0 }, shields: 1 },
      { id: 'red-2', pose: { x: 450, y: 200, heading: 0 }, tokens: { stress: 1 } },
    ];
    const seats = [
      {
        side: 'red',
        controller: 'me',
        squad: rebels(LUKE, { name: 'greensquadronpilot', ship: 'awing' }),
        orders: { obvious: true },
      },
      { side: 'blue', controller: 'open' },
    ];
    const match = await red
      .post('/v1/matches', { mission: 'dogfight', seats, sandbox: { phase: 'planning', ships } })
      .expect(201);
    await blue.post(pathOf(match, '/join'), { squad: ACADEMY, orders: { obvious: true } }).expect(200);
    await answer(blue, match);
    const page = await open(match, red, { reducedMotion: 'no-preference' });
    await ready(page, 'dial');
    await page.evaluate(`window.flights = [];
      const { animate } = Element.prototype;
      Element.prototype.animate = function (frames, timing) {
        if (this.querySelector('[data-ship]')) flights.push(frames.length);
        return animate.call(this, frames, timing);
      }; 0`);

    for (let times = 0; times < 2; times++) await press(option(page, '3-turn-left'));
    await sees(page, 'This flies off the table.');
    await inspect(page, 'warning');
    await press(option(page, '1-straight'));
    await confirm(page);
    await sees(page, 'Green Squadron Pilot 2: choose a maneuver');
    await press(option(page, '3-bank-right'));
    const covered = await page.locator('.dial button, .commit .primary').evaluateAll(
      (all) =>
        all.filter((each) => {
          const { x, y, width, height } = each.getBoundingClientRect();
          return [y + 2, y + height - 2].some(
            (at) => !each.contains(each.ownerDocument.elementFromPoint(x + width / 2, at)),
          );
        }).length,
    );
    expect(covered).toBe(0);
    await inspect(page, 'dial');

    await press(button(page, /Luke Skywalker: choose/));
    await press(option(page, '1-bank-right'));
    expect((await red.get(pathOf(match)).expect(200)).pending).toHaveLength(2);
    await confirm(page);
    await eventually(() => answer(blue, match));
    await sees(page.locator('.acted'), 'R2-D2');
    await ready(page, 'action');
    await sees(page.locator('[data-unavailable="target-lock:blue-1"]'), /range/i);
    await page.locator('.trail').waitFor();
    await inspect(page, 'action');
    const flown = (await red.get(pathOf(match)).expect(200)).ships.map(({ dial }) => dial.maneuver);
    expect(flown.slice(0, 2)).toEqual(['1-bank-right', '3-bank-right']);
    expect(Math.max(...(await page.evaluate<number[]>('flights')))).toBeGreaterThan(2);

    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.evaluate('flights.length = 0');
    await press(button(page, 'Menu'));
    await press(button(page, 'Look back'));
    for (let steps = 0; steps < 2; steps++) {
      await press(button(page, 'Step back'));
      await page.locator('.replay[aria-busy=false]').waitFor();
    }
    expect(await page.evaluate('flights')).toEqual([]);
  });

  it('draws the line of fire, announces a critical card and a lost ship, and says why it ended', async () => {
    const { ships, ...position } = facing('combat', 200);
    const sandbox = {
      ...position,
      ships,
      dice: ['crit', 'hit', 'hit', 'blank', 'blank', 'blank'],
      damageCards: ['direct-hit', 'direct-hit', 'direct-hit'],
    };
    const { player, match } = await solo({ squads: [ROOKIE, ACADEMY], sandbox });
    const page = await open(match, player);
    await press(option(page, 'primary:blue-1'));
    const notices = page.locator('.notices');
    await sees(notices, 'Academy Pilot 1 is dealt a face-up damage card (Direct Hit!).');
    await sees(notices, 'Academy Pilot 1 is destroyed.');
    expect(await page.locator('.shot').getAttribute('points')).toMatch(/^\d+,220 \d+,380$/);
    expect(await page.locator('.cause').textContent()).toBe(
      'Academy Pilot 1 is destroyed. Blue had no ship left after round 1.',
    );
    await inspect(page, 'ending');
    await press(button(notices, 'Read it'));
    await sees(page.getByRole('dialog'), 'counts as 2 damage');
  });

  it("counts down by the server's clock, takes a move back, and gives standing orders", async () => {
    const [red, blue] = await newPlayers(site.api);
    const match = await startMatch(red, blue, { sandbox: facing('planning'), clock: { seconds: 3000 } });
    const page = await open(match, red);
    await page.clock.setSystemTime(Date.now() + 5 * 3_600_000);
    await page.reload();
    expect(await page.getByRole('timer').first().textContent()).toMatch(/^(4\d:\d\d|50:00)$/);

    await press(option(page, '4-straight'));
    await confirm(page);
    await ready(page, 'confirm-dials');
    await press(button(page, 'Menu'));
    await inspect(page, 'menu');
    await press(button(page, 'Take back a move…'));
    await page.locator('[aria-busy=false] > .primary').waitFor();
    await press(button(page, 'Ask to go back to here'));
    await sees(page, 'Waiting for blue to agree.');
    const other = await open(match, blue);
    await sees(other, `${red.name} (red) asks to take back a move.`);
    await inspect(other, 'take-back');
    await other.locator('.warning[aria-busy=false]').waitFor();
    await press(button(other, 'Agree'));
    await ready(page, 'dial');
    await sees(page.locator('.notices'), 'The game goes back.');

    await press(button(page, 'Menu'));
    await press(button(page, 'Standing orders…'));
    await press(page.getByLabel('Modifying dice', { exact: true }));
    await page.getByLabel('Rookie Pilot 1: action').selectOption({ label: 'Lock Academy Pilot 1' });
    await inspect(page, 'orders');
    await press(button(page, 'Give these orders'));
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    expect(await red.get(pathOf(match, '/seats/0/orders')).expect(200)).toMatchObject({
      delegate: ['modify-dice'],
      plans: [{ kind: 'action', ship: 'red-1', option: 'target-lock:blue-1', round: 1 }],
    });
  });

  it('tells a player that the bot took their seat, and that a forfeit was on time', async () => {
    const red = await site.api.newPlayer();
    const timed = (onTimeout: string, sandbox: object) =>
      red
        .post('/v1/matches', {
          mission: 'dogfight',
          seats: [
            { side: 'red', controller: 'me', squad: ROOKIE },
            { side: 'blue', controller: 'bot', squad: ACADEMY },
          ],
          clock: { seconds: 1, onTimeout },
          sandbox,
        })
        .expect(201);
    const forfeited = await timed('forfeit', facing('planning'));
    const page = await open(forfeited, red);
    await sees(page.locator('.outcome'), `${red.name} (red) ran out of time in round 1.`);
    expect(await page.locator('.log').textContent()).not.toMatch(/seat \d|concession/i);

    // The bot takes red's seat and destroys blue's only ship.
    const dice = ['hit', 'hit', 'hit', 'blank', 'blank', 'blank'];
    const won = await timed('bot', { ...facing('combat', 200), dice });
    await page.goto(`${site.api.url}/play#match=${won.id}`);
    await sees(page.locator('.outcome'), 'the bot took over, which is a loss for you. Red wins.');
    expect(await page.locator('.outcome h2').textContent()).toBe('Defeat');
    await inspect(page, 'replaced');
    await watchReplay(page);
    await sees(page, 'Your time ran out, and the bot has taken over your seat.');
  });

  it('shows a silent line within seconds, and replays over a slow one', async () => {
    const { player, match, now } = await solo({ squads: [ROOKIE, ACADEMY], sandbox: facing('planning', 650) });
    while ((await now()).round < 3) await answer(player, match);
    const line = await unreliableLine(site.api);
    const page = await site.open(`${line.url}/play#match=${match.id}`, undefined, device);
    await sees(page, 'Watching');
    await answer(player, match, '2-bank-left');
    await page.locator('.log').getByText('Rookie Pilot 1 has its dial set.').nth(2).waitFor({ state: 'attached' });
    expect(await page.locator('.decision, .ghost').count()).toBe(0);

    line.deaf = true;
    await sees(page, 'The server is not answering…');
    await inspect(page, 'silent');
    line.deaf = false;
    line.cut();
    await page.locator('.connection').waitFor({ state: 'detached' });

    await player.post(pathOf(match, '/concede'), {}).expect(200);
    // Each answer takes longer than a step of the replay.
    await page.route(/\?version=/, (route) =>
      sleep(1000)
        .then(() => route.continue())
        .catch(() => undefined),
    );
    await sees(page, `${player.name} (red) conceded in round 3.`);
    await watchReplay(page);
    // Two of the match's four moves.
    await page.waitForFunction(() => globalThis.document.querySelectorAll('.log [data-event=ship-moved]').length === 2);
    await sees(page, /executes a/);
    await inspect(page, 'replay');
  });

  it('names seats, squadrons and edges as the player sees them', async () => {
    const trench = await solo({ mission: 'trench-run', sides: ['rebel', ...FACTIONS] });
    for (let emplacements = 0; emplacements < 8; emplacements++) await answer(trench.player, trench.match);
    const page = await open(trench.match, trench.player);
    await ready(page, 'choice');
    const labels = () => page.locator('.option').allInnerTexts();
    expect((await labels()).map((label) => /^Bring on squadron (\d): /.exec(label)?.[1])).toEqual([...'123456']);
    await press(option(page, 'squadron:0'));
    await option(page, 'seat:1').waitFor();
    expect(await labels()).toEqual([1, 2].map((place) => `${trench.player.name} (rebel) (${place})`));
    expect(await page.locator('.game').textContent()).not.toMatch(
      /seat \d|called token|(rebel|imperial|turret|gun)-\d/i,
    );
    await inspect(page, 'trench');

    const escort = await trench.player
      .post('/v1/matches', {
        mission: 'political-escort',
        seats: [
          { side: 'imperial', controller: 'me' },
          { side: 'rebel', controller: 'open' },
        ],
        sandbox: { phase: 'planning' },
      })
      .expect(201);
    await (await site.api.newPlayer()).post(pathOf(escort, '/join'), {}).expect(200);
    await page.goto(`${site.api.url}/play#match=${escort.id}`);
    await ready(page, 'dial');
    await showTab(page, 'Mission');
    await sees(page, 'leaves safely by the bottom edge');
    await press(button(page, 'Turn the table'));
    await sees(page, 'leaves safely by the left edge');
    await inspect(page, 'mission');
  });

  it("numbers tokens, shows a huge ship's energy, and explains a damage card with no text", async () => {
    const pieces = [{ id: 'hyperspace-2', kind: 'hyperspace', pose: { x: 900, y: 250, heading: 0 } }];
    const { player, match } = await solo({
      mission: 'rendezvous',
      sides: FACTIONS,
      sandbox: { phase: 'planning', pieces },
    });
    const page = await open(match, player);
    expect(await option(page, '1-straight').textContent()).toBe('+3 energy');
    expect(await page.locator('.numeral').allTextContents()).toEqual(['2']);
    await inspect(page, 'huge');

    const squad = { faction: 'imperial', pilots: [{ name: 'gozanticlasscruiser', ship: 'gozanticlasscruiser' }] };
    const damage = [{ faceUp: true, card: 'viewport-rupture', section: 'fore' }];
    const seats = ['red', 'blue'].map((side) => ({ side, controller: 'me', squad }));
    const sandbox = {
      phase: 'planning',
      ships: [{ id: 'red-1', damage, marks: { bounty: 1, 'replacement-due': 1, vanguard: 1 } }],
    };
    const epic = await player.post('/v1/matches', { mission: 'epic-dogfight', seats, sandbox }).expect(201);
    await page.goto(`${site.api.url}/play#match=${epic.id}`);
    await sees(page, 'Gozanti-class Cruiser 1: choose');
    await showTab(page, 'Ships');
    expect(await page.locator('.chip[data-token]').allTextContents()).toEqual(['bounty']);
    await inspect(page, 'ships');
    await press(button(page, 'Viewport Rupture (no effect)'));
    await sees(page.getByRole('dialog'), 'The text of this card is not known');
  });
});
