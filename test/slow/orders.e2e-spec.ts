import { Scheduler } from '../../src/matches/scheduler/scheduler.js';
import { Database } from '../../src/platform/index.js';
import { describeOnPostgres, eventually, startTestServer, useServer } from '../support/index.js';
import { ACADEMY, facing, newPlayers, openMatch, pathOf, range, ROOKIE, startMatch } from '../support/matches.js';

const api = useServer({ RATE_LIMIT: 'on' });
const ordersAt = (match, seat) => pathOf(match, `/seats/${seat}/orders`);

it('counts orders that set the dials among the bot matches of whoever gave them', async () => {
  const [red, blue] = await newPlayers(api);
  const orders = { delegate: ['dial'] };
  const seats = [
    { side: 'red', controller: 'me', squad: ROOKIE, orders },
    { side: 'blue', controller: 'open' },
  ];
  const create = (player, body = seats) => player.post('/v1/matches', { mission: 'dogfight', seats: body });
  const [first] = await Promise.all(range(1, 23).map(() => create(red).expect(201)));
  const open = await Promise.all(range(1, 3).map(() => openMatch(blue)));
  const joins = await Promise.all(open.map((match) => red.post(pathOf(match, '/join'), { squad: ACADEMY, orders })));
  expect(joins.map(({ status }) => status).sort()).toEqual([200, 200, 429]);

  const full = 'too-many-bot-matches';
  const attended = await startMatch(red, blue);
  const dials = (rounds) => ({
    plans: range(1, rounds).map((round) => ({ kind: 'dial', option: '1-straight', round })),
  });
  await create(red).expect(429, full);
  await create(
    red,
    ['red', 'blue'].map((side) => ({ side, controller: 'bot' })),
  ).expect(429, full);
  await red.put(ordersAt(attended, 0), orders).expect(429, full);
  await red.put(ordersAt(attended, 0), dials(3)).expect(429, full);
  await red.put(ordersAt(attended, 0), { ...dials(2), obvious: true, delegate: ['modify-dice'] }).expect(200);
  await red.put(ordersAt(first, 0), { ...orders, obvious: true }).expect(200);
  await blue.put(ordersAt(attended, 1), orders).expect(200);
  await red.put(ordersAt(first, 0), {}).expect(200);
  await red.put(ordersAt(attended, 0), orders).expect(200);
});

describeOnPostgres('on several instances', () => {
  it('carries out once, and ahead of the clock, the orders that a dead instance took', async () => {
    const [dead, other] = [await startTestServer({}, api.database), await startTestServer({}, api.database, api.clock)];
    await dead.app.get(Scheduler).onModuleDestroy();
    const [red, blue] = await newPlayers(dead);
    const match = await startMatch(red, blue, {
      sandbox: facing('planning', 600),
      options: { maxRounds: 2 },
      clock: { seconds: 60, onTimeout: 'forfeit' },
    });
    const plans = [
      ...range(1, 2).map(() => ({ kind: 'dial', option: '2-straight' })),
      { kind: 'action', option: 'focus' },
      { kind: 'action', option: 'pass', round: 2 },
    ];
    const orders = { obvious: true, delegate: ['action', 'attack', 'modify-dice', 'choice'], plans };
    await red.put(ordersAt(match, 0), orders).expect(200);
    await blue.put(ordersAt(match, 1), orders).expect(200);
    await dead.close();

    await api.clock.advance(600_000);
    await eventually(async () => expect((await other.get(pathOf(match)).expect(200)).version).toBeGreaterThan(1));
    await eventually(async () => {
      // Both instances keep finding it due.
      await api.app.get(Database).match.update({ where: { id: match.id }, data: { dueAt: new Date(0) } });
      await api.clock.advance(250);
      expect((await other.get(pathOf(match)).expect(200)).status).toBe('finished');
    });
    const actions = (await other.get(pathOf(match, '/export')).expect(200)).updates
      .slice(2)
      .map(({ action }) => action);
    expect(actions.filter(({ by }) => by !== 'orders')).toEqual([]);
    expect(new Set(actions.map(({ decision }) => decision)).size).toBe(actions.length);
    expect(actions.filter(({ option }) => option === '2-straight')).toHaveLength(4);
    expect((await red.at(other).get(ordersAt(match, 0)).expect(200)).plans).toEqual([]);
    await other.close();
  });
});
