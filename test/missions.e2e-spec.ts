import { MISSIONS } from '../src/engine/index.js';
import { useServer } from './support/index.js';
import { ROOKIE } from './support/matches.js';

const api = useServer();
const validate = (force?: unknown) => api.post('/v1/missions/dogfight/sides/red/validate', force);

it('lists every mission whole, with an ETag', async () => {
  const { body, headers } = await api.get('/v1/missions');
  expect(body.items.map(({ id }) => id)).toEqual(MISSIONS.map(({ id }) => id));
  expect(await api.get(`/v1/missions/${body.items[0].id}`).expect(200)).toEqual(body.items[0]);
  await api.get('/v1/missions', { 'if-none-match': headers.etag! }).expect(304);
  await api.get('/v1/missions/constructor').expect(404, 'not-found');
});

it('starts every mission with one request, and takes each ready force as legal', async () => {
  const player = await api.newPlayer();
  for (const { id, sides } of await api.all('/v1/missions')) {
    for (const side of sides) {
      for (const { id: variant, options, points } of side.variants) {
        const verdict = await api
          .post(`/v1/missions/${id}/sides/${side.id}/validate`, { variant, options })
          .expect(200);
        expect({ id, variant, ...verdict }).toMatchObject({ id, variant, violations: [], points });
      }
    }
    const seats = sides.map((side) => ({ side: side.id, controller: 'me' }));
    const match = await player.post('/v1/matches', { mission: id, seats }).expect(201);
    expect(match).toMatchObject({ mission: id, status: 'active', version: 0 });
    expect(match.pending).not.toEqual([]);
  }
});

it('judges a force, with paths into what was sent', async () => {
  expect(await validate({ squads: [{ xws: ROOKIE }] }).expect(200)).toMatchObject({ valid: true, points: 21 });
  const xws = { ...ROOKIE, pilots: [{ name: 'nobody', ship: 'xwing' }] };
  const { valid, violations } = await validate({ squads: [{ xws, marks: { bounty: 0 } }] }).expect(200);
  expect(valid).toBe(false);
  expect(violations).toMatchObject([
    { code: 'unknown-pilot', path: expect.stringMatching(/^\/squads\/0\/xws\/pilots\/0/) },
    { code: 'mission-constraint', path: '/squads/0/marks' },
  ]);
});

it('refuses what is no force, and names the cause', async () => {
  expect((await validate({ squads: [{ xws: { faction: 'rebel' } }] }).expect(400, 'not-xws')).path).toMatch(
    /^\/squads\/0/,
  );
  await validate({ squads: [{ xws: ROOKIE, marks: { bounty: 'first' } }] }).expect(400, 'invalid-request');
  await validate({ variant: 'nope' }).expect(422, 'illegal-force');
  await validate({ options: { maxRounds: 0 } }).expect(422, 'illegal-option');
  await api.post('/v1/missions/dogfight/sides/green/validate', {}).expect(404, 'not-found');
});

it("starts from a huge ship's view, pasted as a position", async () => {
  const player = await api.newPlayer();
  const seats = ['red', 'blue'].map((side) => ({ side, controller: 'me' }));
  const start = (ships) =>
    player.post('/v1/matches', { mission: 'epic-dogfight', seats, sandbox: { ships } }).expect(201);
  const damage = [{ faceUp: true, card: 'deck-breach', section: 'fore', covers: 'sensorteam' }];
  const first = await start([
    {
      id: 'red-1',
      energy: 1,
      damage,
      sections: [
        { id: 'fore', shields: 2 },
        { id: 'aft', crippled: true },
      ],
    },
  ]);
  const [corvette] = first.ships;
  expect(corvette).toMatchObject({ energy: 1, hull: 7, shields: 2, damage });
  const [pasted] = (await start(first.ships)).ships;
  expect(pasted).toMatchObject({
    energy: 1,
    hull: 7,
    shields: 2,
    damage,
    upgrades: corvette.upgrades,
    sections: [{ crippled: false }, { crippled: true }],
  });
});

it("takes a ship's face-down token in a position", async () => {
  const player = await api.newPlayer();
  const seats = ['imperial', 'rebel', 'scum'].map((side) => ({ side, controller: 'me' }));
  const start = (token) =>
    player.post('/v1/matches', { mission: 'bounty-hunt', seats, sandbox: { ships: [{ id: 'imperial-1', token }] } });
  const order = { kind: 'order', value: 'open-fire', faceUp: true };
  expect((await start(order).expect(201)).ships[0]).toMatchObject({ token: order });
  await start({ ...order, value: 'retreat' }).expect(422, 'illegal-position');
});
