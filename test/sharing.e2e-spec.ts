// Squads as people pass them round and own them: pasted lists, links and collections.
import { PILOTS, UPGRADES } from '../src/engine/index.js';
import { useServer } from './support/index.js';
import { newPlayers, ROOKIE } from './support/matches.js';

const api = useServer();
const TEXT = { 'content-type': 'text/plain' };
const LIST = 'Wedge — X-wing + PtL + Zzyzx\r\n2x Rookie Pilot';

describe('a pasted list', () => {
  it.each([
    ['UTF-8', Buffer.from(LIST)],
    ['UTF-8 with a mark', Buffer.from(`\ufeff${LIST}`)],
    ['UTF-16', Buffer.from(`\ufeff${LIST}`, 'utf16le')],
  ])('in %s is judged, with what could not be read', async (_, bytes) => {
    const verdict = await api.post('/v1/squads/parse?points=70', bytes, TEXT).expect(200);
    expect(verdict).toMatchObject({
      points: 74,
      violations: [{ code: 'over-points' }],
      unread: [{ line: 1, text: 'Zzyzx' }],
    });
  });

  it('may be XWS, or empty', async () => {
    expect(await api.post('/v1/squads/parse', ROOKIE, TEXT).expect(200)).toMatchObject({ points: 21, unread: [] });
    expect((await api.post('/v1/squads/parse', '', TEXT).expect(200)).violations).toMatchObject([{ code: 'empty' }]);
  });

  it('is refused by name when it is of the second edition or too long', async () => {
    await api.post('/v1/squads/parse', 'https://yasb.app/?f=Rebel&d=v9Z', TEXT).expect(400, 'second-edition');
    await api.post('/v1/squads/parse', 'Luke '.repeat(200_000), TEXT).expect(400, 'over-limit');
  });
});

it('a shared squad is read by its code until its owner takes that back', async () => {
  const [owner] = await newPlayers(api);
  const { warnings, ...saved } = await owner.post('/v1/squads', ROOKIE).expect(201);
  const path = `/v1/squads/${saved.id}/share`;
  const { shareCode, ...unchanged } = await owner.put(path).expect(200);
  expect([unchanged, (await owner.put(path).expect(200)).shareCode]).toEqual([saved, shareCode]);
  await owner.put(`/v1/squads/${saved.id}`, { ...ROOKIE, name: 'Edited' }).expect(200);
  expect((await api.get(`/v1/shared-squads/${shareCode}`).expect(200)).xws.name).toBe('Edited');
  await owner.delete(path).expect(204);
  expect((await owner.put(path).expect(200)).shareCode).not.toBe(shareCode);
  await api.get(`/v1/shared-squads/${shareCode}`).expect(404);
});

describe('a collection', () => {
  it('is made of boxes, which between them hold every card', async () => {
    const { items } = await api.get('/v1/rules/products').expect(200);
    const all = (kind) => [...new Set(items.flatMap((box) => Object.keys(box[kind])))].sort();
    expect([all('pilots'), all('upgrades')]).toEqual([
      PILOTS.map(({ key }) => key).sort(),
      UPGRADES.map(({ xws }) => xws).sort(),
    ]);
    expect(new Set(items.map(({ id }) => id)).size).toBe(items.length);
    const box = (id) => items.find((item) => item.id === id);
    expect([box('core-set').ships, box('tantive-iv-expansion-pack').ships]).toEqual([
      { xwing: 1, tiefighter: 2 },
      { cr90corvette: 1 },
    ]);
  });

  it('shows what a squad lacks and where to find it, and leaves the verdict alone', async () => {
    const [owner] = await newPlayers(api);
    const extra = { ships: { xwing: 1 }, upgrades: { r2d2: -1 } };
    const stored = await owner.put('/v1/players/me/collection', { products: { 'core-set': 1 }, extra }).expect(200);
    expect(await owner.get('/v1/players/me/collection').expect(200)).toEqual(stored);
    const { xws, valid, missing } = await owner
      .post('/v1/squads/parse?collection=mine', 'Luke + R2-D2\n2x Rookie Pilot', TEXT)
      .expect(200);
    expect(valid).toBe(true);
    expect(missing).toMatchObject([
      { kind: 'ship', xws: 'xwing', needed: 3, owned: 2, products: expect.arrayContaining(['x-wing-expansion-pack']) },
      { kind: 'upgrade', xws: 'r2d2', needed: 1, owned: 0, products: ['core-set'] },
      { kind: 'pilot', xws: 'rookiepilot', needed: 2, owned: 1 },
    ]);
    for (const route of ['validate', 'options']) {
      expect((await owner.post(`/v1/squads/${route}?collection=mine`, xws).expect(200)).missing).toEqual(missing);
      expect(await owner.post(`/v1/squads/${route}`, xws).expect(200)).not.toHaveProperty('missing');
      await api.post(`/v1/squads/${route}?collection=mine`, xws).expect(401, 'token-required');
    }
  });

  it.each([
    [{ products: { 'no-such-box': 1 } }, 'no-such-box'],
    [{ products: { 'core-set': -1 } }, 'from 0'],
    [{ extra: { pilots: { luke: 1 } } }, 'luke'],
  ])('%j is refused', async (body, cause) => {
    const [owner] = await newPlayers(api);
    expect((await owner.put('/v1/players/me/collection', body).expect(400)).detail).toContain(cause);
  });
});
