import { readdirSync, readFileSync } from 'node:fs';
import { SquadsService } from '../src/squads/squads.service.js';
import { useServer } from './support/index.js';

const api = useServer();

const luke = { name: 'lukeskywalker', ship: 'xwing', upgrades: { amd: ['r2d2'] } };
const red = { faction: 'rebel', name: 'Red Five', pilots: [luke] };
const black = { faction: 'imperial', name: '100% Black', pilots: [{ name: 'darthvader', ship: 'tieadvanced' }] };
const twins = { faction: 'rebel', pilots: [luke, { name: 'lukeskywalker', ship: 'xwing' }] };
const transport = { faction: 'rebel', pilots: [{ name: 'gr75mediumtransport', ship: 'gr75mediumtransport' }] };

describe('validating', () => {
  const validate = (squad, query = '') => api.post(`/v1/squads/validate${query}`, squad).expect(200);

  it('needs no token, and returns canonical XWS with true points', async () => {
    expect(await validate({ ...red, points: 1, vendor: { other: {} } })).toEqual({
      valid: true,
      points: 32,
      violations: [],
      warnings: [],
      xws: { ...red, version: '1.0.0', points: 32, pilots: [{ ...luke, points: 32 }] },
    });
  });

  it('takes the format and the point limit from the query', async () => {
    expect((await validate(transport)).violations).toMatchObject([{ code: 'huge-ship', path: '/pilots/0' }]);
    expect((await validate(transport, '?format=epic')).valid).toBe(true);
    expect((await validate(transport, '?format=epic&points=29')).violations).toMatchObject([{ code: 'over-points' }]);
    expect((await validate(red, '?points=32')).valid).toBe(true);
    for (const query of ['format=huge', 'points=0', 'points=many', 'points=1&points=2']) {
      await api.post(`/v1/squads/validate?${query}`, red).expect(400, 'invalid-request');
    }
  });

  const saved = `\ufeff${JSON.stringify(red, null, 2).replaceAll('\n', '\r\n')}`;
  it.each([
    ['UTF-8 with a byte-order mark', Buffer.from(saved), 'application/json'],
    ['UTF-16', Buffer.from(saved, 'utf16le'), 'text/plain'],
    ['big-endian UTF-16', Buffer.from(saved, 'utf16le').swap16(), 'application/x-www-form-urlencoded'],
  ])('reads a file saved as %s', async (_, bytes, type) => {
    const verdict = await api.post('/v1/squads/validate', bytes, { 'content-type': type }).expect(200);
    expect(verdict).toEqual(await validate(red));
  });

  it.each([
    ['{"faction": "rebel",', 400, 'malformed-json'],
    ['', 400, 'not-xws'],
    [{ container: [red] }, 400, 'not-xws'],
    [{ faction: 'rebelalliance', pilots: [{ id: 'lukeskywalker' }] }, 400, 'second-edition'],
    [{ ...red, pilots: Array(51).fill(luke) }, 400, 'over-limit'],
  ])('refuses body %# on every route that reads a squad', async (body, status, code) => {
    const player = await api.newPlayer();
    for (const path of ['', '/validate', '/options', '/text']) {
      await player.post(`/v1/squads${path}`, body).expect(status, code);
    }
  });
});

describe('options', () => {
  it('let a client with no rules build a legal squad', async () => {
    const options = (squad) => api.post('/v1/squads/options?explain=true', squad).expect(200);
    let answer = await options({ faction: 'scum', pilots: [] });
    while (answer.addablePilots.length > 0) {
      const { xws } = answer;
      const open = answer.pilots.at(-1)?.slots.find((slot) => !slot.equipped && slot.options.length > 0);
      const offer = open?.options.at(-1);
      if (!offer) xws.pilots.push(...answer.addablePilots.at(-1).entries);
      for (const card of offer ? [offer, ...offer.with] : []) {
        ((xws.pilots.at(-1).upgrades ??= {})[card.slot] ??= []).push(card.xws);
      }
      answer = await options(xws);
      expect(answer.violations).toEqual([]);
    }
    expect(answer.pointsLeft).toBe(100 - answer.points);
    expect(answer.points).toBeGreaterThan(88);
    expect(answer.refusedPilots).toContainEqual(expect.objectContaining({ code: 'over-points' }));
  });
});

describe('saved squads', () => {
  it('are read, replaced and deleted by their owner alone', async () => {
    const [owner, other] = [await api.newPlayer(), await api.newPlayer()];
    const created = await owner.post('/v1/squads', red);
    const { warnings, ...squad } = created.body;
    const path = created.headers.location!;
    expect(squad).toMatchObject({ valid: true, points: 32, format: 'standard', pointLimit: 100, revision: 1 });
    expect(await owner.get(path).expect(200)).toEqual(squad);

    await api.get(path).expect(401);
    for (const suffix of ['', '/xws', '/text']) await other.get(path + suffix).expect(404);
    await other.put(path, black).expect(404);
    await other.delete(path).expect(404);
    expect(await other.all('/v1/squads')).toEqual([]);

    expect(await owner.put(path, black).expect(200)).toMatchObject({ id: squad.id, points: 29, revision: 2 });
    await owner.delete(path).expect(204);
    await owner.get(path).expect(404);
  });

  it('must be legal, unless they are drafts', async () => {
    const player = await api.newPlayer();
    const refusal = await player.post('/v1/squads', twins).expect(422, 'illegal-squad');
    expect(refusal.violations).toMatchObject([{ code: 'duplicate-unique', path: '/pilots/1' }]);
    expect(await player.all('/v1/squads')).toEqual([]);

    const typo = { ...red, pilots: [{ ...luke, upgrades: { Elite: ['predatr'] } }] };
    const { id } = await player.post('/v1/squads?draft=true', typo).expect(201);
    await player.put(`/v1/squads/${id}`, twins).expect(422, 'illegal-squad');
    expect(await player.get(`/v1/squads/${id}`).expect(200)).toMatchObject({
      valid: false,
      violations: [{ path: '/pilots/0/upgrades/ept/0', suggestion: 'predator' }],
      xws: { pilots: [{ upgrades: { ept: ['predatr'] } }] },
    });
  });

  it('let only one of two edits from the same revision through', async () => {
    const player = await api.newPlayer();
    const { headers } = await player.post('/v1/squads', red);
    const [path, seen] = [headers.location!, { 'if-match': headers.etag! }];
    const replies = await Promise.all([black, red].map((squad) => player.put(path, squad, seen)));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 412]);
    await player.delete(path, seen).expect(412, 'stale-squad');
    await player.put(path, red, { 'if-match': '*' }).expect(200);
    await player.delete(path, { 'if-match': (await player.get(path)).headers.etag! }).expect(204);
  });

  it('are saved once for one Idempotency-Key', async () => {
    const player = await api.newPlayer();
    const key = { 'idempotency-key': 'once' };
    const first = await player.post('/v1/squads', red, key).expect(201);
    expect(await player.post('/v1/squads', red, key).expect(201)).toEqual(first);
    await player.post('/v1/squads', black, key).expect(422, 'idempotency-key-reused');
    expect(await player.all('/v1/squads')).toHaveLength(1);
  });

  it('are listed newest first, in pages and by filter', async () => {
    const player = await api.newPlayer();
    await player.post('/v1/squads', red).expect(201);
    await player.post('/v1/squads', black).expect(201);
    await player.post('/v1/squads?draft=true', { ...twins, name: 'Близнецы' }).expect(201);
    await player.post('/v1/squads?format=epic', { ...transport, name: 'Convoy' }).expect(201);
    const names = async (query) => (await player.all(`/v1/squads?${query}`)).map(({ xws }) => xws.name);
    expect(await names('limit=1')).toEqual(['Convoy', 'Близнецы', '100% Black', 'Red Five']);
    expect(await names('faction=imperial')).toEqual(['100% Black']);
    expect(await names('format=epic')).toEqual(['Convoy']);
    expect(await names('valid=false')).toEqual(['Близнецы']);
    expect(await names('pilot=lukeskywalker&valid=true')).toEqual(['Red Five']);
    expect(await names(`q=${encodeURIComponent('бЛИЗ')}`)).toEqual(['Близнецы']);
    expect(await names('q=%25')).toEqual(['100% Black']);
    expect(await names('q=%5C')).toEqual([]);
    for (const query of ['faction=jedi', 'valid=maybe', 'q=%00', 'pilot=%00']) {
      await player.get(`/v1/squads?${query}`).expect(400);
    }
  });

  it.each([' 紅色五號 ', 'سرب "أحمر"', "<b>'; --\r\nX: y", '👩🏽‍🚀 e\u0301'])('keep the name %j as sent', async (name) => {
    const player = await api.newPlayer();
    const { id, xws } = await player.post('/v1/squads', { ...red, name, description: name }).expect(201);
    const file = await player.get(`/v1/squads/${id}/xws`);
    expect(file.body).toMatchObject({ name, description: name });
    expect(file.headers['content-disposition']).toMatch(/^attachment; filename="[\w.-]+"; filename\*=UTF-8''[\w%.-]+$/);
    expect((await player.post('/v1/squads', file.text).expect(201)).xws).toEqual(xws);
  });

  it('print as they would unsaved', async () => {
    const player = await api.newPlayer();
    const { id } = await player.post('/v1/squads?points=60', red).expect(201);
    const { text } = await player.get(`/v1/squads/${id}/text`);
    expect(text).toMatch(/^Red Five\nRebel, 32 of 60 points\n\nLuke Skywalker, X-wing +28\n {2}R2-D2 +4\n/);
    expect((await api.post('/v1/squads/text?points=60', red)).text).toBe(text);
  });

  it('are at hand for other modules', async () => {
    const player = await api.newPlayer();
    const { id, xws } = await player.post('/v1/squads', red).expect(201);
    const squads = api.app.get(SquadsService);
    expect(await squads.xwsOf(player.id, id)).toEqual(xws);
    await expect(squads.xwsOf(player.id, 'not-an-id')).rejects.toMatchObject({ status: 404 });
  });
});

describe('importing a container', () => {
  it('saves every squad or none, and says which is at fault', async () => {
    const player = await api.newPlayer();
    const illegal = await player.post('/v1/squads/import', { container: [red, twins] }).expect(422, 'illegal-squad');
    expect(illegal.violations).toMatchObject([{ path: '/container/1/pilots/1' }]);
    const broken = await player.post('/v1/squads/import', { container: [red, {}] }).expect(400, 'not-xws');
    expect(broken.path).toBe('/container/1/pilots');
    expect(await player.all('/v1/squads')).toEqual([]);

    const { items } = await player.post('/v1/squads/import?draft=true', { container: [red, twins] }).expect(201);
    expect(items).toMatchObject([{ valid: true }, { valid: false, violations: [{ path: '/pilots/1' }] }]);
    expect(await player.all('/v1/squads')).toHaveLength(2);
  });

  it('takes the largest container allowed', async () => {
    const player = await api.newPlayer();
    const container = Array.from({ length: 200 }, (_, place) => ({ ...red, name: `Squad ${place}` }));
    const { items } = await player.post('/v1/squads/import', { container }).expect(201);
    expect(items.map(({ xws }) => xws.name)).toEqual(container.map(({ name }) => name));
    await player.post('/v1/squads/import', { container: Array(201).fill(red) }).expect(400, 'over-limit');
    expect(await player.all('/v1/squads')).toHaveLength(200);
  });
});

it.each(readdirSync('examples/squads'))('the example %s is a legal squad of 100 points', async (file) => {
  const verdict = await api
    .post('/v1/squads/validate', JSON.parse(readFileSync(`examples/squads/${file}`, 'utf8')))
    .expect(200);
  expect(verdict).toMatchObject({ valid: true, points: 100, warnings: [] });
});
