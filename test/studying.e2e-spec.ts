// History for a statistics site: filters, a copy that is kept by cursor, and card statistics.
import { Client, createDatabase, describeOnPostgres, eventually, startTestServer, useServer } from './support/index.js';
import { answersOf, loadFixture } from './support/fixtures.js';
import { ACADEMY, facing, newPlayers, pathOf, range, startMatch } from './support/matches.js';

const sabine = (ship) => ({
  faction: 'rebel',
  pilots: [{ name: 'sabinewren', ship, upgrades: { ept: ['pushthelimit'] } }],
});
const idsOf = ({ items }) => items.map(({ id }) => id);
const concede = (player, match) => player.post(pathOf(match, '/concede')).expect(200);

describe('one server', () => {
  const api = useServer();
  let red, blue, third, shuttle, fighter, sandbox, hidden, running;

  async function play(host, guest, squad, fields = {}) {
    const seats = [
      { side: 'red', controller: 'me', squad },
      { side: 'blue', controller: 'open' },
    ];
    const open = await host.post('/v1/matches', { mission: 'dogfight', seats, ...fields }).expect(201);
    return guest.post(pathOf(open, '/join'), { squad: ACADEMY, inviteCode: open.inviteCode }).expect(200);
  }

  beforeAll(async () => {
    [[red, blue], third] = [await newPlayers(api), await api.newPlayer()];
    running = await startMatch(red, blue);
    shuttle = await play(red, blue, sabine('attackshuttle'));
    fighter = await play(third, red, sabine('tiefighter'));
    sandbox = await startMatch(blue, third, { sandbox: facing('planning') });
    hidden = await startMatch(red, third, { visibility: 'private' });
    for (const [player, match] of [
      [blue, sandbox],
      [blue, shuttle],
      [third, fighter],
      [red, hidden],
    ]) {
      await concede(player, match);
      await api.clock.advance(1);
    }
  });

  it('filters both lists by ship, upgrade, opponent, host and sandbox', async () => {
    const expected = [
      ['pilot=sabinewren', [shuttle, fighter]],
      ['pilot=sabinewren&ship=tiefighter', [fighter]],
      ['pilot=academypilot&ship=attackshuttle', []],
      ['ship=AttackShuttle', [shuttle]],
      ['upgrade=pushthelimit', [shuttle, fighter]],
      [`player=${third.id}&opponent=${red.id}`, [fighter]],
      [`host=${blue.id}`, [sandbox]],
      ['sandbox=true', [sandbox]],
      ['sandbox=false', [shuttle, fighter]],
    ];
    for (const [filter, matches] of expected) {
      for (const list of ['?status=finished&', '/finished?']) {
        const found = idsOf(await api.get(`/v1/matches${list}${filter}`).expect(200));
        expect([filter, found.sort()]).toEqual([filter, matches.map(({ id }) => id).sort()]);
      }
    }
    await api.get(`/v1/matches?opponent=${red.id}`).expect(400, 'invalid-request');
  });

  it('says how a match went for the caller', async () => {
    const outcomes = async (player) =>
      (await player.get('/v1/matches/finished').expect(200)).items.map(({ outcome }) => outcome);
    expect([await outcomes(red), await outcomes(blue)]).toEqual([
      [undefined, 'win', 'win', 'loss'],
      ['loss', 'loss', undefined],
    ]);
  });

  it('rates cards in the matches that count, and tells pilots of one id apart', async () => {
    const rated = async (query) => (await api.get(`/v1/stats/cards?${query}`).expect(200)).items;
    expect(await rated('kind=pilot&faction=rebel')).toMatchObject([
      { xws: 'sabinewren', ship: 'attackshuttle', games: 1, wins: 1 },
      { xws: 'sabinewren', ship: 'tiefighter', games: 1, losses: 1 },
    ]);
    const today = shuttle.createdAt.slice(0, 10);
    expect(await rated(`kind=upgrade&mission=dogfight&playedBy=people&from=2020-02-02&to=${today}`)).toMatchObject([
      { xws: 'pushthelimit', games: 2, winRate: 0.5, interval: { low: expect.closeTo(0.0945, 3) } },
    ]);
    expect((await rated('kind=ship'))[0]).toMatchObject({ xws: 'tiefighter', games: 3, wins: 1 });
    for (const filter of ['to=2020-02-02', 'playedBy=bots', 'mission=raid'])
      expect(await rated(`kind=ship&${filter}`)).toEqual([]);
  });

  it('goes on from a cursor to a match that was made first and ends last, in pages and as lines', async () => {
    const first = await api.get('/v1/matches/finished?limit=2').expect(200);
    const second = await api.get(`/v1/matches/finished?cursor=${first.nextCursor}`).expect(200);
    expect([idsOf(first), idsOf(second)]).toEqual([[sandbox.id, shuttle.id], [fighter.id]]);
    const path = `/v1/matches/finished?cursor=${second.nextCursor}`;
    expect(await api.get(path).expect(200)).toEqual({ items: [], nextCursor: second.nextCursor });
    await concede(red, running);
    const { items } = await api.get(path).expect(200);
    const { text } = await api.get(`/v1/matches/finished?cursor=${first.items[1].cursor}`, {
      accept: 'application/x-ndjson',
    });
    expect(
      text
        .trimEnd()
        .split('\n')
        .map((line) => JSON.parse(line)),
    ).toEqual([...second.items, ...items]);
    expect(idsOf({ items })).toEqual([running.id]);
    await api.get('/v1/matches/finished?cursor=x', { accept: 'application/x-ndjson' }).expect(400, 'invalid-request');
  });
});

it('finds the matches of release 1 by the new filters, once it has started', async () => {
  const database = await createDatabase();
  await loadFixture(database, 'format-1');
  const server = await startTestServer({}, database);
  const player = new Client(server.url, answersOf('format-1').tokens[0]);
  const all = await player.all('/v1/matches');
  await server.clock.advance(2_000);
  const flying = all.filter(({ startedAt, seats }) => startedAt && JSON.stringify(seats).includes('"ship":"xwing"'));
  const finished = all.filter(({ status }) => status === 'finished');
  expect(Math.min(flying.length, finished.length)).toBeGreaterThan(0);
  expect(await player.all('/v1/matches?ship=xwing')).toEqual(flying);
  expect(await player.all('/v1/matches?sandbox=true')).toEqual(all.filter(({ sandbox }) => sandbox));
  expect(idsOf(await player.get('/v1/matches/finished').expect(200)).sort()).toEqual(idsOf({ items: finished }).sort());
  await server.close();
  await database.drop();
});

describeOnPostgres('two instances', () => {
  it('give a copy that misses and repeats nothing, while matches end on both at once', async () => {
    const database = await createDatabase();
    const servers = [await startTestServer({}, database), await startTestServer({}, database)];
    const [red, blue] = await newPlayers(servers[0]);
    const matches = [];
    while (matches.length < 120) matches.push(...(await Promise.all(range(1, 8).map(() => startMatch(red, blue)))));
    const follow = async (turn) => {
      const [copy, query] = [[], new URLSearchParams({ limit: '7' })];
      await eventually(async () => {
        for (let page; (page = await servers[turn++ % 2].get(`/v1/matches/finished?${query}`).expect(200));) {
          copy.push(...idsOf(page));
          query.set('cursor', page.nextCursor);
          if (page.items.length === 0) break;
        }
        expect(copy.length).toBeGreaterThanOrEqual(matches.length);
      });
      return copy;
    };
    const endings = range(0, 7).map(async (lane) => {
      for (const match of matches.filter((_, place) => place % 8 === lane))
        await concede(red.at(servers[lane % 2]), match);
    });
    const [one, other] = await Promise.all([follow(0), follow(1), ...endings]);
    expect([one.toSorted(), other]).toEqual([matches.map(({ id }) => id).sort(), one]);
    expect((await servers[1].get('/v1/stats/cards?kind=ship').expect(200)).items.map(({ games }) => games)).toEqual([
      120, 120,
    ]);
    for (const server of servers) await server.close();
    await database.drop();
  });
});
