import { randomUUID } from 'node:crypto';
import { Client, eventually } from '../support/index.js';
import { ACADEMY, facing, newPlayers, pathOf, startMatch } from '../support/matches.js';
import { button, clickThrough, inspect, matchIn, press, ready, sees, showTab, SIZES, useBrowser } from './browser.js';

const site = useBrowser();
const PASSWORD = 'stay on target';
const YASB_LINK = 'https://geordanr.github.io/xwing/?f=Rebel%20Alliance&d=v4!s!0:18,-1,2:-1:-1:;4:-1,77:-1:20:';
const SQUAD = { points: 25, ships: 1 };
const FEUD = {
  format: 1,
  name: '<b>Feud</b>',
  summary: 'The top earner wins. Red starts at the bottom edge, far from the top left corner.',
  sides: {
    red: { seats: { atMost: 2 }, squad: { ...SQUAD, count: 'one-per-seat' } },
    rebel: {},
    hutts: { optional: true },
  },
  squad: SQUAD,
  regions: { 'spice-field': { around: 'centre', range: 1 }, unused: { corner: 'top-left' } },
  pieces: { gate: { shape: { width: 314, length: 10 }, at: [300, 600].map((y) => ({ x: 600, y })) } },
  marks: { called: 'The Hutts want it.' },
  counters: { lives: { perSide: true, start: 2 }, storms: { start: 3 } },
  setUp: [{ deploy: 'all-ships' }, { mark: 'called', on: 'red' }],
  rules: {
    spice: {
      text: 'From round 2, a ship in the field scores 1.',
      if: { round: { atLeast: 2 } },
      when: 'round-ends',
      who: { in: 'spice-field' },
      do: [{ score: 1 }],
    },
    tribute: { text: 'Red is paid 5.', when: 'round-ends', do: [{ score: 5, side: 'red' }] },
  },
  objectives: { alive: { text: 'Stay alive.', side: 'red', result: 'bonus', if: { exists: 'red' } } },
  end: { rounds: 1, winner: 'highest-score' },
};

describe.each(SIZES)('on a %s', (size, device) => {
  it('logs in with Enter to a private match, changes the account, and revokes the token on signing out', async () => {
    const player = await site.api.newPlayer({ password: PASSWORD });
    const match = await startMatch(player, await site.api.newPlayer(), {
      visibility: 'private',
      sandbox: facing('planning'),
    });
    const page = await site.open(`#match=${match.id}`, undefined, device);
    await sees(page, 'If it is one of yours, log in to see it.');
    await inspect(page, 'private');
    const logIn = async (name: string) => {
      await page.getByLabel('Call sign').fill(name);
      await page.getByLabel('Password').fill(PASSWORD);
      await page.keyboard.press('Enter');
    };
    await logIn('Mistyped');
    await page.getByRole('alert').waitFor();
    expect(await site.api.all('/v1/players?q=Mistyped')).toEqual([]);
    await logIn(player.name);
    await ready(page, 'dial');

    await page.goto(`${site.api.url}/play#page=account`);
    await page.getByLabel('Current one').fill(PASSWORD);
    await page.getByLabel('New password').fill('use the force');
    await press(button(page, 'Set the password'));
    await sees(page, 'It is set.');
    await site.api.post('/v1/tokens', { name: player.name, password: 'use the force' }).expect(201);
    await page.getByLabel("A program's name").fill('My chat bot');
    await press(button(page, 'Make its token'));
    const reader = new Client(site.api.url, await page.getByLabel('The token').inputValue());
    await reader.post(pathOf(match, '/concede'), {}).expect(403, 'insufficient-scope');
    await inspect(page, 'account');

    const { token } = JSON.parse(await page.evaluate("localStorage['xwing-referee.player']"));
    await press(button(page, 'Sign out'));
    await button(page, 'Log in').waitFor();
    await page.goto(`${site.api.url}/play#`);
    await sees(page, 'Pick a call sign');
    await inspect(page, 'welcome');
    await new Client(site.api.url, token).get('/v1/players/me').expect(401);
  });

  it('launches once, and only with the list that is on the screen', async () => {
    const player = await site.api.newPlayer();
    const page = await site.open('#', player, device);
    const [red, launch] = [page.getByRole('group', { name: 'Red' }), button(page, /^Launch/)];
    await page.getByLabel('Level').selectOption({ label: 'Hard' });
    await sees(red, /^Legal/);
    await inspect(page, 'new-match');
    await press(button(red, 'Paste a list'));
    await red.getByLabel('List or link').fill(YASB_LINK);
    await sees(red, 'Wedge Antilles');
    await red.getByLabel('List or link').fill('Luke Skywalker');
    await sees(red, 'Legal, 28 points');

    let release!: () => void;
    const released = new Promise<void>((resolve) => (release = resolve));
    await page.route('**/squads/parse*', (route) => released.then(() => route.continue()));
    await red.getByLabel('List or link').fill('Wedge + PtL\nRookie Pilot + Zzyzx');
    expect([await red.getByText(/^Legal/).count(), await launch.isDisabled()]).toEqual([0, true]);
    release();
    await sees(red, '“Zzyzx” was not understood');
    expect(await launch.isDisabled()).toBe(true);
    await press(red.getByLabel('Go on without that'));
    await sees(red, 'Legal, 53 points');
    await inspect(page, 'pasted');

    await page.route('**/v1/matches', (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await press(launch);
    await sees(page, 'The server cannot be reached.');
    await press(launch);
    const { id } = await matchIn(page);
    const [match, ...more] = await player.all('/v1/matches?player=me');
    expect([match.id, more]).toEqual([id, []]);
    expect(match.seats).toMatchObject([{ points: 53 }, { level: 'hard' }]);
    expect(await player.get(pathOf(match, '/seats/0/orders')).expect(200)).toMatchObject({ obvious: true });
    await ready(page, 'choice');
    await press(page.locator('[data-default=true]'));
    await ready(page, 'place');
    await inspect(page, 'placing');
  });

  it("keeps a friend's seat for the link, and shows them the terms first", async () => {
    const name = `<img src=x onerror=alert(1)> ${size}`;
    const host = await site.open('#', await site.api.newPlayer({ name }), device);
    await host.getByRole('group', { name: 'Blue' }).getByLabel('Flown by').selectOption({ label: 'A friend, by link' });
    await host.getByLabel('Time for each decision').selectOption({ label: '1 day' });
    await host.getByLabel('When it runs out').selectOption({ label: 'The match is forfeited' });
    await press(button(host, 'Launch'));
    const link = await host.getByLabel('Send this link').inputValue();
    await inspect(host, 'waiting');
    const stranger = await site.api.newPlayer();
    await stranger.post(pathOf(await matchIn(host), '/join'), {}).expect(404);

    const friend = await site.open(link, undefined, device);
    await sees(friend, name);
    await sees(friend, '1 day for each decision, or the match is forfeited');
    await press(friend.getByText('Objectives and rules'));
    await sees(friend, 'Blue: Destroy every red ship');
    await inspect(friend, 'terms');
    await friend.getByLabel('Call sign').fill(`Friend ${size}`);
    await press(button(friend, 'Sign up'));
    await press(button(friend, 'Paste a list'));
    const paste = (squad) => friend.getByLabel('List or link').fill(JSON.stringify(squad));
    await paste({ ...ACADEMY, pilots: Array(9).fill(ACADEMY.pilots[0]) });
    await sees(friend, 'Not legal, 108 points');
    expect(await button(friend, 'Join on these terms').isDisabled()).toBe(true);
    await paste(ACADEMY);
    await press(button(friend, 'Join on these terms'));
    await showTab(friend, 'Ships');
    await sees(friend.locator('.roster'), name);
    expect(await friend.locator('.fleet[data-side=blue] .sheet').count()).toBe(1);
    expect(await host.getByRole('timer').textContent()).toMatch(/^(23 h 5\d min|1 d 0 h)$/);
  });

  it("challenges by name, and lists one's turn first, with dates, winners and what one hosts", async () => {
    const [me, other] = await newPlayers(site.api);
    const rival = await site.api.newPlayer({ name: `Soontir ${randomUUID().slice(0, 6)}` });
    const due = await startMatch(me, other, { sandbox: facing('planning') });
    await other.post(pathOf(await startMatch(me, other), '/concede'), {}).expect(200);
    await other.post(pathOf(await startMatch(other, rival), '/concede'), {}).expect(200);
    const seatsFor = (...players) =>
      players.map(({ id }, at) => ({ side: ['red', 'blue'][at], controller: 'open', for: id }));
    await me.post('/v1/matches', { mission: 'dogfight', seats: seatsFor(other, rival) }).expect(201);
    const challenge = await other.post('/v1/matches', { mission: 'dogfight', seats: seatsFor(me, rival) }).expect(201);

    const page = await site.open('#', me, device);
    const list = (name: string) => page.getByRole('region', { name });
    await sees(list('Your matches'), 'You won');
    await sees(list('Replays'), `${rival.name} won`);
    await sees(list('Hosted by you'), `Kept for ${rival.name}`);
    await sees(list('Challenges'), 'Kept for you');
    await sees(list('Your turn'), String(new Date(due.startedAt).getFullYear()));
    expect(await page.locator('.matches a').first().getAttribute('href')).toBe(`#match=${due.id}`);
    await inspect(page, 'lobby');

    page.on('dialog', (dialog) => dialog.accept());
    await press(list('Challenges').getByRole('link'));
    await sees(page, `Kept for ${rival.name}`);
    await press(button(page, 'Decline the challenge'));
    await page.getByRole('group', { name: 'Blue' }).getByLabel('Flown by').selectOption({ label: 'A player, by name' });
    expect((await other.get(pathOf(challenge)).expect(200)).status).toBe('cancelled');
    await page.getByLabel('Their call sign').fill(rival.name.slice(0, -1));
    await press(button(page, rival.name));
    await inspect(page, 'challenge');
    await press(button(page, 'Launch'));
    const { seats } = await rival.get(pathOf(await matchIn(page))).expect(200);
    expect(seats[1]).toMatchObject({ controller: 'open', for: rival.id });
  });

  it('builds a squad from a collection, and renames, copies, shares and deletes it', async () => {
    const player = await site.api.newPlayer();
    const page = await site.open('#page=collection', player, device);
    await press(button(page, 'One more Core Set'));
    await inspect(page, 'collection');
    await press(button(page, 'Save the collection'));
    await press(page.getByRole('link', { name: 'Build a squad' }));

    const dialog = page.getByRole('dialog').last();
    await press(button(page, 'Add a ship'));
    await press(button(dialog, /^X-wing/));
    await inspect(page, 'pilots');
    await press(button(dialog, /^Luke Skywalker/));
    await press(button(page, '+ Astromech'));
    await press(dialog.getByLabel('Only what I own'));
    expect(await button(dialog, /^BB-8/).count()).toBe(0);
    await press(dialog.getByLabel('Only what I own'));
    await sees(button(dialog, /^R2-D6/).and(page.locator('[aria-disabled=true]')), /R2-D6 (needs|is|can)/);
    await sees(button(dialog, /^R2-D2/), 'recover 1 shield');
    await inspect(page, 'upgrades');
    await press(button(dialog, 'Read R2-D2'));
    await eventually(async () =>
      expect(await dialog.locator('img').evaluate((image) => image.naturalWidth)).toBeGreaterThan(0),
    );
    await inspect(page, 'card');
    await press(button(dialog, 'Close'));
    await press(button(dialog, /^R2-D2/));
    await sees(page, '32 points');
    await press(button(page, 'Find any card…'));
    await dialog.getByLabel('Find').fill('ptl');
    await page.keyboard.press('Enter');
    await sees(page, 'Push the Limit: you own 0, and need 1.');
    await page.reload();
    await sees(page, '65 left');
    await inspect(page, 'builder');
    await press(button(page, 'Save'));

    const row = (name: string) => page.locator('.squad', { has: page.getByText(name, { exact: true }) });
    page.on('dialog', (asked) => asked.accept('Farm boy'));
    await press(button(page, 'Rename'));
    await press(button(row('Farm boy'), 'Copy'));
    await press(row('Farm boy (copy)').getByRole('link', { name: 'Edit' }));
    await press(button(page, 'Paste a list'));
    await page.getByLabel('List or link').fill('5x Rookie Pilot');
    await press(button(page, 'Use this squad'));
    await sees(page, '5 over');
    await press(button(page, 'Save'));
    await sees(row('Farm boy (copy)'), 'Not legal, 105 points');
    await press(button(row('Farm boy'), 'Share'));
    const link = await page.getByLabel('Anyone with this link').inputValue();
    await inspect(page, 'squads');
    await press(button(row('Farm boy (copy)'), 'Delete'));
    await row('Farm boy (copy)').waitFor({ state: 'detached' });
    expect(await player.all('/v1/squads')).toMatchObject([{ points: 35, xws: { name: 'Farm boy' } }]);

    await press(page.getByRole('link', { name: 'Fly' }));
    await sees(page.getByRole('group', { name: 'Red' }), 'Legal, 35 points');
    await press(button(page.getByRole('group', { name: 'Blue' }), 'Paste a list'));
    await page.getByLabel('List or link').fill(link);
    await sees(page.getByRole('group', { name: 'Blue' }), 'Legal, 35 points');
    await sees(await site.open(link, undefined, device), 'Push the Limit (3)');
  });

  it('uploads a scenario for three sides, and plays it to its end', async () => {
    const page = await site.open('#page=scenarios', await site.api.newPlayer(), device);
    await page.getByLabel('Scenario', { exact: true }).fill(JSON.stringify({ ...FEUD, sqaud: {} }));
    await sees(page.getByRole('alert'), '/sqaud');
    expect(await button(page, 'Upload').isDisabled()).toBe(true);
    const file = { name: 'feud.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(FEUD)) };
    await page.getByLabel('File').setInputFiles(file);
    await press(button(page, 'Upload'));
    await sees(page.getByRole('listitem'), '<b>Feud</b>');
    await inspect(page, 'scenarios');

    await press(page.getByRole('link', { name: 'Play it' }));
    await press(button(page, 'Add this side'));
    await press(button(page, 'Add a team-mate'));
    await page.getByLabel('With', { exact: true }).selectOption({ label: 'The bot' });
    await page.getByLabel('Squad 2').waitFor();
    const colours = await page
      .locator('legend')
      .evaluateAll((all) => all.map((each) => globalThis.getComputedStyle(each).color));
    expect(new Set(colours).size).toBe(3);
    await press(page.getByText('More settings'));
    expect(await page.locator('.setting label').allTextContents()).toEqual(['Max rounds']);
    await inspect(page, 'three-sides');
    await press(button(page, 'Launch'));
    while (!(await page.locator('.decision[data-kind=dial]').count())) await clickThrough(page);
    const { ships } = await site.api.get(pathOf(await matchIn(page))).expect(200);
    expect(ships.map(({ side, seat }) => `${side} ${seat}`).sort()).toEqual(['hutts 2', 'rebel 1', 'red 0', 'red 3']);

    expect(await page.locator('.region').allTextContents()).toEqual(['spice field']);
    expect(await page.locator('.numeral').allTextContents()).toEqual(['1', '2']);
    await showTab(page, 'Ships');
    expect(await page.locator('.counters').allTextContents()).toEqual(['Storms: 3', ...Array(3).fill('Lives: 2')]);
    expect(await page.locator('.chip[data-token]').allTextContents()).toEqual(['called', 'called']);
    await inspect(page, 'scenario');
    await press(button(page, 'Turn the table'));
    await showTab(page, 'Mission');
    await sees(page, 'Called: The Hutts want it.');
    await sees(page, 'The top earner wins. Red starts at the left edge, far from the top right corner.');

    await showTab(page, 'Play');
    while (await clickThrough(page));
    await sees(page.locator('.outcome'), 'Victory');
    await sees(page.locator('.outcome'), 'Red earned: Stay alive.');
    expect(await page.locator('.fleet[data-side=red] .counters').textContent()).toBe('Score: 5 · Lives: 2');
  });
});
