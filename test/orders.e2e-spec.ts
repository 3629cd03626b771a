import { followMatch } from '../src/client/index.js';
import { eventually, type Player, TestSocket, useServer } from './support/index.js';
import {
  ACADEMY,
  answer,
  facing,
  newPlayers,
  nextCommand,
  openMatch,
  pathOf,
  ROOKIE,
  startMatch,
} from './support/matches.js';

const api = useServer();
let red: Player, blue: Player;
beforeEach(async () => void ([red, blue] = await newPlayers(api)));

const NONE = { obvious: false, delegate: [], plans: [] };
const EVERYTHING = {
  obvious: true,
  delegate: ['place', 'dial', 'order', 'action', 'attack', 'modify-dice', 'ability', 'choice'],
};
const PAIR = { ...ACADEMY, pilots: [...ACADEMY.pilots, ...ACADEMY.pilots] };

const ordersAt = (match, seat) => pathOf(match, `/seats/${seat}/orders`);
const planning = (fields = {}) => startMatch(red, blue, { sandbox: facing('planning'), ...fields });
const until = (client, match, fields) =>
  eventually(async () => {
    const now = await client.get(pathOf(match)).expect(200);
    expect(now).toMatchObject(fields);
    return now;
  });
async function commandsOf(match) {
  await red.post(pathOf(match, '/concede'));
  const { updates } = await red.get(pathOf(match, '/export')).expect(200);
  return updates.map(({ action }) => action).filter(({ type }) => type === 'command');
}

describe('a batch', () => {
  async function twoDials() {
    const open = await openMatch(red, { sandbox: facing('planning') });
    const match = await blue.post(pathOf(open, '/join'), { squad: PAIR }).expect(200);
    const commands = match.pending.map(({ id }) => ({ decision: id, option: '2-straight' }));
    return { match, commands, path: pathOf(match, '/commands/batch') };
  }

  it('makes and pushes a version for each command, and answers a repeat as it did the first', async () => {
    const { match, commands, path } = await twoDials();
    const socket = await TestSocket.watch(red, match.id);
    const send = () => blue.post(path, { commands }, { 'idempotency-key': 'dials' }).expect(200);
    const first = await send();
    expect(first).toMatchObject({
      version: 3,
      events: [{ type: 'dial-set' }, { type: 'dial-set' }],
      match: { pending: [{ kind: 'confirm-dials' }] },
    });
    expect(await send()).toEqual(first);
    await socket.until('update', { version: 3 });
    expect(socket.versions()).toEqual([2, 3]);
    expect((await blue.get(pathOf(match, '?version=2')).expect(200)).pending).toHaveLength(1);
  });

  it('changes nothing if one command is refused, and says which', async () => {
    const {
      match,
      commands: [first, second],
      path,
    } = await twoDials();
    const refusals = [
      [{ ...second, option: 'warp' }, 422],
      [first, 409],
      [await nextCommand(red, match), 403],
    ] as const;
    for (const [bad, status] of refusals)
      expect((await blue.post(path, { commands: [first, bad] }).expect(status)).detail).toContain('commands[1]');
    await blue.post(path, { commands: [] }).expect(400);
    await until(blue, match, { version: 1 });
  });

  it('cannot look ahead to a decision that is not open yet', async () => {
    const { match, commands, path } = await twoDials();
    const next = { decision: `d${Number(commands[1].decision.slice(1)) + 1}`, option: 'confirm' };
    await blue.post(path, { commands: [...commands, next] }).expect(409);
    await blue.post(path, { commands }).expect(200);
    await blue.post(pathOf(match, '/commands'), next).expect(200);
  });

  it('goes over the socket, as orders do, with the typed client', async () => {
    const { match, commands } = await twoDials();
    const live = followMatch({ baseUrl: api.url, match: match.id, token: blue.token });
    try {
      expect((await live.batch(commands)).version).toBe(3);
      await expect(live.setOrders(0, { obvious: true })).rejects.toMatchObject({ code: 'not-your-seat' });
      await live.setOrders(1, { obvious: true });
      expect((await live.until(({ version }) => version === 4)).waitingFor).toEqual([0]);
    } finally {
      live.close();
    }
  });
});

it('has the bot answer once when the clock runs out, and leaves the seat to its player', async () => {
  const match = await planning({ sandbox: facing('planning', 300), clock: { seconds: 60, onTimeout: 'bot-once' } });
  await answer(red, match);
  await answer(red, match);
  await api.clock.advance(60_000);
  await until(blue, match, { pending: [{ kind: 'action' }] });
  await api.clock.advance(60_000);
  await until(blue, match, { waitingFor: [0], seats: [{}, { controller: 'player', replaced: null }] });
  const timedOut = (await commandsOf(match)).filter(({ by }) => by === 'clock');
  expect(timedOut).toHaveLength(3);
  expect(timedOut[2].option).not.toBe('pass');
});

describe('standing orders', () => {
  it('are no version, and change nothing that others see', async () => {
    const match = await planning();
    const seen = () =>
      Promise.all(
        [red, api].flatMap((other) => ['', '/updates'].map((rest) => other.get(pathOf(match, rest)).expect(200))),
      );
    const before = await seen();
    const plans = [{ kind: 'action', ship: 'blue-1', option: 'evade', round: 3 }];
    expect(await blue.get(ordersAt(match, 1)).expect(200)).toEqual(NONE);
    expect(await blue.put(ordersAt(match, 1), { plans }).expect(200)).toEqual({ ...NONE, plans });
    expect(await blue.get(ordersAt(match, 1)).expect(200)).toEqual({ ...NONE, plans });
    expect(await seen()).toEqual(before);
    await red.get(ordersAt(match, 1)).expect(403);
    expect(await blue.put(ordersAt(match, 1), {}).expect(200)).toEqual(NONE);
  });

  it('use the first plan that fits, once, ahead of the bot, and drop the rest with their round', async () => {
    const match = await planning({ sandbox: facing('planning', 600) });
    const action = (option, more = {}) => ({ kind: 'action', option, round: 1, ...more });
    const later = action('focus', { round: 2 });
    const plans = [
      later,
      action('target-lock:red-1'),
      action('focus', { ship: 'blue-9' }),
      action('barrel-roll:left', { input: 5_000 }),
      action('evade'),
      action('focus'),
      { kind: 'dial', option: '2-straight' },
    ];
    await blue.put(ordersAt(match, 1), { obvious: true, delegate: ['action'], plans }).expect(200);
    await red
      .put(ordersAt(match, 0), { obvious: true, plans: [{ kind: 'dial', option: '1-straight' }, action('pass')] })
      .expect(200);
    await until(blue, match, { round: 2, waitingFor: [0, 1] });
    expect((await blue.get(ordersAt(match, 1)).expect(200)).plans).toEqual([later]);
    const played = (await commandsOf(match)).filter(({ seat }) => seat === 1);
    expect(played).toMatchObject(['2-straight', 'confirm', 'evade'].map((option) => ({ option, by: 'orders' })));
    await blue.put(ordersAt(match, 1), {}).expect(409);
  });

  it('can be given on creating and joining, and play a match out with the seats still their players', async () => {
    const seats = [
      { side: 'red', controller: 'me', squad: ROOKIE, orders: EVERYTHING },
      { side: 'blue', controller: 'open' },
    ];
    const match = await openMatch(red, { seats, options: { maxRounds: 2 }, sandbox: facing('planning') });
    await blue.post(pathOf(match, '/join'), { squad: ACADEMY, orders: EVERYTHING }).expect(200);
    await until(red, match, { status: 'finished', seats: [{ controller: 'player' }, { controller: 'player' }] });
  });

  it('are refused when they make no sense', async () => {
    const match = await planning();
    const bad = [
      { delegate: ['dice'] },
      { plans: [{ kind: 'action' }] },
      { plans: [{ kind: 'confirm-dials', option: 'change:red-1' }] },
    ];
    for (const orders of bad) await red.put(ordersAt(match, 0), orders).expect(400);
    await red.get(ordersAt(match, 'red')).expect(404);
    const seats = [
      { side: 'red', controller: 'me' },
      { side: 'blue', controller: 'bot', orders: {} },
    ];
    await red.post('/v1/matches', { mission: 'dogfight', seats }).expect(422);
  });
});
