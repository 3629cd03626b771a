import { createHash } from 'node:crypto';
import { DIE_FACES } from '../src/engine/index.js';
import { type Player, useServer } from './support/index.js';
import {
  ACADEMY,
  answer,
  facing,
  newPlayers,
  nextCommand,
  openMatch,
  pathOf,
  playOut,
  range,
  ROOKIE,
  startMatch,
} from './support/matches.js';

const api = useServer();
let red: Player, blue: Player;
beforeEach(async () => void ([red, blue] = await newPlayers(api)));

const sha256 = (text: string) => createHash('sha256').update(text).digest('hex');
const ids = async (client, query: string) => (await client.all(`/v1/matches?${query}`)).map(({ id }) => id);
const bothSeats = (redSeat = {}, blueSeat = {}) => [
  { side: 'red', controller: 'me', squad: ROOKIE, ...redSeat },
  { side: 'blue', controller: 'me', squad: ACADEMY, ...blueSeat },
];
const create = (fields = {}, headers?) =>
  red.post('/v1/matches', { mission: 'dogfight', seats: bothSeats(), ...fields }, headers);

describe('the lobby', () => {
  it('hides a force from other sides until the last seat is taken, also in the past and in filters', async () => {
    const match = await openMatch(red);
    expect(match).toMatchObject({ status: 'open', version: 0, ships: [], pending: [], startedAt: null });
    expect(match.seats[0]).toMatchObject({ player: { id: red.id }, faction: 'rebel', points: 21 });
    const hidden = { faction: null, points: null, squads: [] };
    expect((await blue.get(pathOf(match)).expect(200)).seats[0]).toMatchObject(hidden);
    expect((await blue.all(`/v1/matches?player=${red.id}`))[0].seats[0]).toMatchObject(hidden);
    for (const filter of ['faction=rebel', 'pilot=rookiepilot']) {
      expect(await ids(blue, `player=${red.id}&${filter}`)).toEqual([]);
    }

    const started = await blue.post(pathOf(match, '/join'), { squad: ACADEMY }).expect(200);
    expect(started).toMatchObject({ status: 'active', version: 1 });
    expect(started.seats[0].squads).toEqual(match.seats[0].squads);
    expect((await blue.get(pathOf(match, '?version=0')).expect(200)).seats[0]).toMatchObject(hidden);
    await (await api.newPlayer()).post(pathOf(match, '/join')).expect(409, 'match-not-open');
  });

  it('keeps its own copy of a saved squad, and takes nobody else’s', async () => {
    const { id: squadId } = await blue.post('/v1/squads', ACADEMY).expect(201);
    const match = await openMatch(red);
    await red.post(pathOf(match, '/join'), { squadId }).expect(404);
    const key = { 'idempotency-key': 'join' };
    const joined = await blue.post(pathOf(match, '/join'), { squadId }, key).expect(200);
    await blue.delete(`/v1/squads/${squadId}`).expect(204);
    expect(await blue.post(pathOf(match, '/join'), { squadId }, key).expect(200)).toEqual(joined);
    expect(joined.ships.map(({ pilot }) => pilot)).toEqual(['rookiepilot', 'academypilot']);
  });

  const swarm = { ...ACADEMY, pilots: Array(9).fill(ACADEMY.pilots[0]) };
  it.each([
    ['an unknown mission', { mission: 'nope' }, 422, 'unknown-mission'],
    ['an option out of range', { options: { maxRounds: 201 } }, 422, 'illegal-option'],
    ['no seats', { seats: [] }, 422, 'illegal-seats'],
    ['an unknown side', { seats: bothSeats({}, { side: 'green' }) }, 422, 'illegal-seats'],
    [
      'too many seats for a side',
      { seats: [...bothSeats(), ...Array(20).fill({ side: 'red', controller: 'open' })] },
      422,
      'illegal-seats',
    ],
    ['a level for a player', { seats: bothSeats({}, { level: 'hard' }) }, 422, 'illegal-seats'],
    ['an unknown level', { seats: bothSeats({}, { controller: 'bot', level: 'Hard' }) }, 400, 'invalid-request'],
    ['a squad in an open seat', { seats: bothSeats({}, { controller: 'open' }) }, 422, 'illegal-seats'],
    [
      "a bot's squad over the point limit",
      { seats: bothSeats({}, { controller: 'bot', squad: swarm }) },
      422,
      'illegal-squad',
    ],
    [
      'a piece named __proto__',
      { sandbox: { pieces: [{ id: '__proto__', kind: 'asteroid', pose: { x: 450, y: 450, heading: 0 } }] } },
      422,
      'illegal-position',
    ],
    ['a clock of no seconds', { clock: { seconds: 0 } }, 400, 'invalid-request'],
    ['an unknown timeout rule', { clock: { seconds: 5, onTimeout: 'explode' } }, 400, 'invalid-request'],
    ['a squad over the point limit', { seats: bothSeats({}, { squad: swarm }) }, 422, 'illegal-squad'],
    ['both a force and a squad', { seats: bothSeats({ force: {} }) }, 400, 'invalid-request'],
    ['a squad that is not XWS', { seats: bothSeats({ squad: {} }) }, 400, 'not-xws'],
    ['an unknown visibility', { visibility: 'secret' }, 400, 'invalid-request'],
    [
      "a misspelt field in a sandbox's ship",
      { sandbox: { ships: [{ id: 'red-1', sheilds: 1 }] } },
      400,
      'invalid-request',
    ],
    ['an unknown token', { sandbox: { ships: [{ id: 'red-1', tokens: { luck: 1 } }] } }, 400, 'invalid-request'],
    ['a condition that is no text', { sandbox: { ships: [{ id: 'red-1', conditions: [7] }] } }, 400, 'invalid-request'],
    ['an unknown condition', { sandbox: { ships: [{ id: 'red-1', conditions: ['nope'] }] } }, 422, 'illegal-position'],
    ['a ship that is in no squad', { sandbox: { ships: [{ id: 'red-9' }] } }, 422, 'illegal-position'],
    ['too many stated dice', { sandbox: { dice: Array(1001).fill('hit') } }, 400, 'invalid-request'],
  ])('refuses %s, and stores nothing', async (_, fields, status, code) => {
    await create(fields).expect(status, code);
    expect(await ids(red, 'player=me')).toEqual([]);
  });

  it('points at the fault in an illegal squad, whose point limit a sandbox lifts', async () => {
    const squad = { ...ACADEMY, pilots: [{ name: 'nobody', ship: 'tiefighter' }] };
    const { violations } = await create({ seats: bothSeats({}, { squad }) }).expect(422, 'illegal-squad');
    expect(violations[0].path).toMatch(/^\/seats\/1\/squad\/pilots\/0/);
    expect(await create({ seats: bothSeats({}, { squad: swarm }), sandbox: {} }).expect(201)).toMatchObject({
      sandbox: true,
    });
  });

  it.each([
    [undefined, 'standard'],
    ['easy', 'easy'],
  ])('shows the level %s as %s, and none for a player', async (level, shown) => {
    const { seats } = await create({ seats: bothSeats({}, { controller: 'bot', level }) }).expect(201);
    expect(seats.map((seat) => seat.level)).toEqual([undefined, shown]);
  });

  it('leaves a match open when a join is refused', async () => {
    const match = await openMatch(red, { sandbox: { ships: [{ id: 'blue-2' }] } });
    await blue.post(pathOf(match, '/join'), { seat: 0 }).expect(409, 'seat-taken');
    await blue.post(pathOf(match, '/join'), { seat: 2 }).expect(422, 'illegal-seats');
    await blue.post(pathOf(match, '/join'), { squad: ACADEMY }).expect(422, 'illegal-position');
    await red.post(pathOf(match, '/commands'), { decision: 'd1', option: 'x' }).expect(409, 'match-not-started');
    await red.post(pathOf(match, '/concede')).expect(409, 'match-not-started');
    expect(await red.get(pathOf(match)).expect(200)).toEqual(match);
  });

  it('lets the host alone cancel, and only before the start', async () => {
    const match = await openMatch(red);
    await blue.delete(pathOf(match)).expect(403, 'not-the-host');
    await red.delete(pathOf(match)).expect(204);
    const cancelled = await blue.get(pathOf(match)).expect(200);
    expect(cancelled).toMatchObject({ status: 'cancelled', version: 1, seats: [{ squads: [] }, {}] });
    await blue.post(pathOf(match, '/join')).expect(409, 'match-not-open');
    await red.delete(pathOf(await startMatch(red, blue))).expect(409, 'match-not-open');
  });

  it('shows a private match to its players, and to the invited while it is open', async () => {
    const match = await openMatch(red, { visibility: 'private' });
    const [guest, invite] = [await api.newPlayer(), `?inviteCode=${match.inviteCode}`];
    const unseen = async (query: string) => {
      for (const rest of [query, `/updates${query}`, '/export']) await guest.get(pathOf(match, rest)).expect(404);
      await guest.post(pathOf(match, '/commands'), { decision: 'd1', option: 'x' }).expect(404);
      await guest.post(pathOf(match, '/concede')).expect(404);
      await guest.post(pathOf(match, '/join'), { inviteCode: 'wrong' }).expect(404);
      await guest.delete(pathOf(match)).expect(404);
      expect(await ids(guest, `player=${red.id}`)).toEqual([]);
    };
    await unseen('?inviteCode=wrong');
    expect(await api.get(pathOf(match, invite)).expect(200)).not.toHaveProperty('inviteCode');
    await blue.post(pathOf(match, '/join'), { inviteCode: match.inviteCode }).expect(200);
    await unseen(invite);
    expect(await ids(blue, `player=${red.id}`)).toEqual([match.id]);
  });
});

describe('playing', () => {
  it('refuses a wrong command, changing nothing', async () => {
    const match = await startMatch(red, blue, { sandbox: facing('planning') });
    const command = await nextCommand(red, match);
    const send = (player, fields = {}) => player.post(pathOf(match, '/commands'), { ...command, ...fields });
    await send(api).expect(401);
    await send(await api.newPlayer()).expect(403, 'not-seated');
    await send(blue).expect(403, 'not-your-decision');
    await send(red, { option: 'nope' }).expect(422, 'unknown-option');
    await send(red, { input: 3 }).expect(422, 'illegal-input');
    await send(red, { input: 'x'.repeat(5000) }).expect(400, 'invalid-request');
    await send(red, { decision: 'd999' }).expect(409, 'stale-decision');
    expect(await blue.get(pathOf(match)).expect(200)).toEqual(match);
  });

  it('leaves the match out of the answer when asked', async () => {
    const match = await startMatch(red, blue, { sandbox: facing('planning') });
    const reply = await red.post(pathOf(match, '/commands'), await nextCommand(red, match), {
      prefer: 'return=minimal',
    });
    expect(reply.body).toEqual({ version: 2, events: [expect.objectContaining({ type: 'dial-set' })] });
    expect(reply.headers['preference-applied']).toBe('return=minimal');
  });

  it('gives a repeat its first answer, and refuses its key for anything else', async () => {
    const key = { 'idempotency-key': 'once' };
    const twins = await Promise.all([1, 2].map(() => create({ sandbox: facing('planning') }, key).expect(201)));
    const [match] = twins;
    expect(twins[1]).toEqual(match);
    const [first, second] = match.pending.map(({ id, default: option }) => ({ decision: id, option }));
    const send = (command) => red.post(pathOf(match, '/commands'), command, key);
    const reply = await send(first).expect(200);
    await send(second).expect(422, 'idempotency-key-reused');
    const conceded = await red.post(pathOf(match, '/concede'), { seat: 1 }, key).expect(200);
    expect(conceded).toMatchObject({ version: 2, result: { winners: ['red'] }, seats: [{}, { conceded: true }] });
    expect(await red.post(pathOf(match, '/concede'), { seat: 1 }, key).expect(200)).toEqual(conceded);
    expect(await send(first).expect(200)).toEqual(reply);
    await red.post(pathOf(match, '/concede')).expect(409, 'match-over');
  });

  it('shows outsiders the same whichever dial is set, until the export', async () => {
    const seen = [];
    for (const maneuver of ['1-bank-left', '4-koiogran']) {
      const match = await startMatch(red, blue, { sandbox: facing('planning') });
      expect((await answer(red, match, maneuver)).events).toMatchObject([{ maneuver }]);
      await api.get(pathOf(match, '/export')).expect(409, 'match-not-finished');
      await blue.post(pathOf(match, '/concede'), { seat: 0 }).expect(403, 'not-your-seat');
      await blue.post(pathOf(match, '/concede')).expect(200);
      const replies = [blue, api].flatMap((outsider) =>
        ['', '?version=2', '/updates'].map((rest) => outsider.get(pathOf(match, rest)).expect(200)),
      );
      seen.push(
        JSON.stringify(await Promise.all(replies)).replace(new RegExp(`${match.id}|\\d{4}-[\\d-]+T[\\d:.]+Z`, 'g'), ''),
      );
      const { updates } = await api.get(pathOf(match, '/export')).expect(200);
      expect(updates[2]).toMatchObject({
        playerId: red.id,
        action: { seat: 0, option: maneuver },
        events: [{ maneuver }],
      });
    }
    expect(seen[0]).toBe(seen[1]);
  });

  it('rolls dice that anyone can check from the seed, which is shown only at the end', async () => {
    const { seed: _, ...position } = facing('combat', 150);
    const match = await startMatch(red, blue, { sandbox: position, options: { maxRounds: 1 } });
    await answer(red, match, 'primary:blue-1');
    const end = (await playOut([red, blue], await api.get(pathOf(match)).expect(200))).at(-1) ?? match;
    expect(await api.get(pathOf(match, '?version=1')).expect(200)).not.toHaveProperty('seed');
    const { seed, updates } = await api.get(pathOf(end, '/export')).expect(200);
    expect(sha256(seed)).toBe(match.seedHash);
    const rolls = updates.flatMap(({ events }) => events).filter(({ type }) => type === 'dice-rolled');
    const dice = rolls.flatMap(({ pool, results }) => results.map((result) => ({ pool, result })));
    expect(dice.length).toBeGreaterThanOrEqual(6);
    for (const [index, { pool, result }] of dice.entries()) {
      expect(DIE_FACES[pool][parseInt(sha256(`${seed}:dice:${index}`).slice(0, 12), 16) % 8]).toBe(result);
    }
  });

  it('starts a sandbox from ships and pieces pasted from a view', async () => {
    const sandbox = facing('planning');
    const worn = {
      shields: 0,
      tokens: { stress: 1 },
      locks: ['blue-1'],
      damage: [{ faceUp: true, card: 'console-fire' }],
    };
    Object.assign(sandbox.ships[0]!, worn);
    const pieces = [{ kind: 'asteroid', shape: 'coreasteroid2', pose: { x: 200, y: 450, heading: 30 } }];
    const original = await create({ sandbox: { ...sandbox, pieces } }).expect(201);
    expect(original.ships[0]).toMatchObject({ ...worn, hull: 2 });
    const copy = await create({ sandbox: { ...sandbox, ships: original.ships, pieces: original.pieces } }).expect(201);
    expect([copy.ships, copy.pieces]).toEqual([original.ships, original.pieces]);
  });
});

describe('history', () => {
  it('has every past version as it was, across snapshots', async () => {
    const seats = ['red', 'blue'].map((side) => ({ side, controller: 'me' }));
    const match = await create({ seats, options: { maxRounds: 4 }, sandbox: { seed: 'past' } }).expect(201);
    const views = [match, ...(await playOut([red, red], match))];
    expect(views.length).toBeGreaterThan(70);
    for (const view of views)
      expect(await red.get(pathOf(match, `?version=${view.version}`)).expect(200)).toEqual(view);
    await red.get(pathOf(match, `?version=${views.length}`)).expect(404, 'unknown-version');
    const updates = await red.all(pathOf(match, '/updates?after=3&limit=30'));
    expect(updates.map(({ version }) => version)).toEqual(range(4, views.length - 1));
    expect((await red.get(pathOf(match, '/updates?after=-1')).expect(200)).items[0].version).toBe(0);
    await red.get(pathOf(match, '/updates?after=-2')).expect(400);
  });

  it('filters and pages, newest first', async () => {
    const won = await startMatch(red, blue);
    await blue.post(pathOf(won, '/concede')).expect(200);
    await api.clock.advance(1_000);
    const active = await startMatch(red, blue, { sandbox: facing('planning') });
    await answer(red, active);
    await answer(red, active, 'confirm');
    await api.clock.advance(1_000);
    const open = await openMatch(red);
    const expected = {
      'limit=1': [open, active, won],
      'mission=dogfight&status=open': [open],
      'winner=me': [won],
      [`winner=${blue.id}`]: [],
      'faction=imperial&limit=1': [active, won],
      'faction=scum': [],
      'pilot=AcademyPilot&status=active': [active],
      'awaiting=me': [],
      [`from=${active.createdAt}`]: [open, active],
      [`to=${active.createdAt}`]: [active, won],
      'to=2001-01-01': [],
    };
    for (const [query, matches] of Object.entries(expected)) {
      expect([query, await ids(red, `player=me&${query}`)]).toEqual([query, matches.map(({ id }) => id)]);
    }
    expect(await ids(blue, 'awaiting=me')).toEqual([active.id]);

    const firstPage = await api.get('/v1/matches?limit=1').expect(200);
    await openMatch(red);
    const [next] = (await api.get(`/v1/matches?limit=1&cursor=${firstPage.nextCursor}`).expect(200)).items;
    expect(await api.get(pathOf(active)).expect(200)).toMatchObject(next);
    expect(next).not.toHaveProperty('ships');
    await api.get('/v1/matches?player=me').expect(401, 'token-required');
    for (const bad of ['player=bob', 'from=2026-02-30', 'to=2026-05-04T18:30', 'awaiting=you', 'player=me&cursor=x']) {
      await red.get(`/v1/matches?${bad}`).expect(400, 'invalid-request');
    }
  });

  it('counts only real, public matches against other people', async () => {
    const uncounted = [{ visibility: 'private' }, { sandbox: {} }];
    for (const fields of [{}, {}, ...uncounted])
      await blue.post(pathOf(await startMatch(red, blue, fields), '/concede'));
    await red.post(pathOf(await startMatch(red, red), '/concede')).expect(200);
    await playOut([blue, red], await startMatch(blue, red, { options: { maxRounds: 1 } }));
    expect(await api.get(`/v1/players/${red.id}/stats`).expect(200)).toEqual({
      playerId: red.id,
      ...{ wins: 2, losses: 0, draws: 1 },
      byMission: { dogfight: { wins: 2, losses: 0, draws: 1 } },
      byFaction: { rebel: { wins: 2, losses: 0, draws: 0 }, imperial: { wins: 0, losses: 0, draws: 1 } },
    });
    expect(await blue.get('/v1/players/me/stats').expect(200)).toMatchObject({ wins: 0, losses: 2, draws: 1 });
  });
});
