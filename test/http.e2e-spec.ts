import { readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { encodeCursor } from '../src/platform/index.js';
import { spec, useServer } from './support/index.js';
import { assertFitsContract } from './support/contract.js';

const api = useServer();
let count = 0;
const signUp = () => JSON.stringify({ name: `Éa 🚀 ${count++}` });

describe('a body', () => {
  const utf16 = (json: string) => Buffer.from(json, 'utf16le');

  it.each([
    ['UTF-8 with a byte-order mark', (json) => Buffer.from(`\ufeff${json}`)],
    ['UTF-16LE', utf16],
    ['UTF-16LE with a byte-order mark', (json) => utf16(`\ufeff${json}`)],
    ['UTF-16BE', (json) => utf16(json).swap16()],
    ['UTF-16BE with a byte-order mark', (json) => utf16(`\ufeff${json}`).swap16()],
  ])('is read in %s', async (_, encode) => {
    const json = signUp();
    expect(await api.post('/v1/players', encode(json)).expect(201)).toMatchObject(JSON.parse(json));
  });

  it.each(['text/plain;charset=UTF-8', 'application/x-www-form-urlencoded', 'Application/JSON', ''])(
    'is read under the type %j',
    (type) => api.post('/v1/players', signUp(), { 'content-type': type }).expect(201),
  );

  it.each(['application/xml', 'multipart/form-data; boundary=x', ';'])('is refused under the type %j', (type) =>
    api.post('/v1/players', signUp(), { 'content-type': type }).expect(415, 'unsupported-media-type'),
  );

  it.each([
    ['a missing comma', '{\n  "name": "a"\n  "password": "b"\n}', 'line 3, column 3: comma expected'],
    ['a bare word', '{"name": Luke}', 'line 1, column 10'],
    ['an early end', '{"name": ', 'ends too soon'],
    ['Latin-1', Buffer.from('{"name":"é"}', 'latin1'), 'not valid UTF-8'],
    ['NUL', '{"name":"a\\u0000"}', 'name holds a NUL'],
    ['half a surrogate pair', '{"a":[{"b":"\\ud83d"}]}', 'a[0].b holds'],
    ['NUL in a key', '{"\\u0000":1}', 'not allowed as a name'],
    ['__proto__', '{"name":"a","__proto__":{"admin":true}}', '__proto__ is not allowed'],
    ['infinity', '{"a":1e999}', 'a is too large'],
    ['deep nesting', '['.repeat(20_000) + ']'.repeat(20_000), 'levels deep'],
    ['deep nesting that never closes', '{"a":'.repeat(20_000), 'levels deep'],
  ])('with %s is refused with the cause', async (_, body, cause) => {
    expect((await api.post('/v1/players', body).expect(400, 'malformed-json')).detail).toContain(cause);
  });

  it.each(['null', '[]', '"x"', '7', 'false'])('of %s is refused for not being an object', async (body) => {
    expect((await api.post('/v1/players', body).expect(400)).detail).toBe('The body must be a JSON object.');
  });

  it('that is empty lacks its fields', async () => {
    expect((await api.post('/v1/players', '').expect(400)).detail).toBe('name is required.');
  });

  it('over 1 MB is refused in a way that a client still sending can read', async () => {
    const body = JSON.stringify({ name: 'x'.repeat(8_000_000) });
    for (let attempt = 0; attempt < 5; attempt++) {
      const response = await fetch(`${api.url}/v1/players`, { method: 'POST', body });
      expect(await response.json()).toMatchObject({ status: 413, code: 'body-too-large' });
    }
  });
});

describe('a URL', () => {
  it.each([
    ['/v1/nope', 404],
    ['/v1/players/%00', 400],
    ['/v1/players/%ff', 400],
    ['/v1/tokens?limit=0', 400],
    ['/v1/tokens?limit=201', 400],
    ['/v1/tokens?limit=1&limit=2', 400],
    ['/v1/tokens?limt=1', 400],
    ['/v1/tokens?constructor=1', 400],
    ['/v1/tokens?cursor=nope', 400],
    [`/v1/tokens?cursor=${encodeCursor([1e18, '019b5400-6c1e-7a52-8d3b-5f0c2e9a7b41'])}`, 400],
    [`/v1/tokens?cursor=${encodeCursor([1, 'x'])}`, 400],
  ])('like %s is a %d problem', async (path, status) => {
    const reply = await (await api.newPlayer()).get(path);
    expect(reply).toMatchObject({ status, type: 'application/problem+json' });
  });

  it.each([
    ['is not HTTP', 'NOT HTTP\r\n\r\n', 400],
    ['is too long', `GET /${'x'.repeat(20_000)} HTTP/1.1\r\n\r\n`, 431],
  ])('in a request that %s is a problem too', async (_, request, status) => {
    const reply = await text(connect(Number(new URL(api.url).port), '127.0.0.1').end(request));
    expect(JSON.parse(reply.split('\r\n\r\n')[1]!)).toMatchObject({ status });
  });
});

it('gives each request an id, and keeps a sound one from the client', async () => {
  const idOf = async (id) => (await api.get('/health/ready', { 'x-request-id': id })).headers['x-request-id'];
  expect(await idOf('trace-1')).toBe('trace-1');
  expect(await idOf('"forged" line')).toMatch(/^[\da-f-]{36}$/);
});

it('lets a page on any origin call every method and read refusals', async () => {
  const origin = 'https://builder.test';
  const preflight = await api.send('OPTIONS', '/v1/tokens/1', undefined, {
    origin,
    'access-control-request-method': 'DELETE',
    'access-control-request-headers': 'authorization,idempotency-key',
  });
  expect(preflight.headers).toMatchObject({
    'access-control-allow-origin': '*',
    'access-control-allow-methods': expect.stringMatching(/PUT.*DELETE/),
    'access-control-allow-headers': 'authorization,idempotency-key',
  });
  for (const path of ['/v1/players/me', '/v1/nope', '/v1/players/%00']) {
    expect((await api.get(path, { origin })).headers).toMatchObject({
      'access-control-allow-origin': '*',
      'access-control-expose-headers': expect.stringMatching(/ETag.*Retry-After/),
    });
  }
});

describe('behind one proxy, with limits on and CORS narrowed', () => {
  const guarded = useServer({ RATE_LIMIT: 'on', TRUST_PROXY: '1', CORS_ORIGINS: 'https://ours.test' });

  it('allows only the listed origin', async () => {
    const allowed = async (origin) =>
      (await guarded.get('/health/live', { origin })).headers['access-control-allow-origin'];
    expect(await allowed('https://ours.test')).toBe('https://ours.test');
    expect(await allowed('https://theirs.test')).toBeUndefined();
  });

  it.each([
    ['/v1/players', 300],
    ['/v1/tokens', 60],
  ])('limits %s by the address that the proxy saw', async (path, limit) => {
    const from = (address) => guarded.post(path, {}, { 'x-forwarded-for': `192.0.2.${count++ % 255}, ${address}` });
    const replies = await Promise.all(Array.from({ length: limit + 1 }, () => from('198.51.100.1')));
    const refused = replies.filter(({ status }) => status === 429);
    expect(refused).toMatchObject([{ body: { code: 'rate-limited' } }]);
    expect(refused[0]!.headers['retry-after']).toBe(String(refused[0]!.body.retryAfter));
    await from('198.51.100.2').expect(400, 'invalid-request');
    await guarded.clock.advance(refused[0]!.body.retryAfter * 1_000);
    await from('198.51.100.1').expect(400, 'invalid-request');
  });
});

describe('the contract', () => {
  it('is served as committed, as JSON and as a page', async () => {
    expect((await api.get('/openapi.yaml')).text).toBe(readFileSync('openapi.yaml', 'utf8'));
    expect(await api.get('/openapi.json').expect(200)).toEqual(spec);
    expect((await api.get('/docs')).text).toContain('swagger-ui');
    expect((await api.get('/docs/swagger-ui-init.js')).text).toContain('"signUp"');
    await api.get('/docs/swagger-ui-bundle.js').expect(200);
  });

  it('fails these tests on an undeclared field or status', async () => {
    const reply = await (await api.newPlayer()).get('/v1/players/me');
    const check = (change) => () => assertFitsContract('GET', '/v1/players/me', { ...reply, ...change });
    expect(check({ body: { ...reply.body, passwordHash: 'x' } })).toThrow('passwordHash');
    expect(check({ status: 500 })).toThrow('not a status');
  });
});
