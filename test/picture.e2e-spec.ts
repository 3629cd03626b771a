import { Painter } from '../src/matches/picture/painter.js';
import { useServer } from './support/index.js';
import { answer, facing, newPlayers, openMatch, pathOf, range, startMatch } from './support/matches.js';

const api = useServer();
const picture = async (client, match, query = '') =>
  String(await client.get(pathOf(match, `/board.svg${query}`)).expect(200));

describe('board.svg', () => {
  it('shows each ship where it stood at a version, and a dial only to those who may see it', async () => {
    const [red, blue] = await newPlayers(api);
    const match = await startMatch(red, blue, { sandbox: facing('planning') });
    const { version } = await answer(red, match, '2-bank-left');
    expect(await picture(red, match)).toContain('dial: 2 bank left');
    for (const other of [blue, api]) {
      expect(await picture(other, match)).toContain('dial set');
      expect(await picture(other, match)).not.toContain('bank');
    }

    for (const player of [red, blue, blue]) await answer(player, match);
    const start = '<g id="blue-1" transform="translate(450.0 -700.0) rotate(180.0)">';
    expect(await picture(api, match)).not.toContain(start);
    expect(await picture(api, match, `?version=${version}`)).toContain(start);
    expect(await picture(blue, match, `?version=${version}`)).not.toContain('bank');
    await api.get(pathOf(match, '/board.svg?version=999')).expect(404, 'unknown-version');
  });

  it('keeps a private match to its players, and to the invited while it is open', async () => {
    const red = await api.newPlayer();
    const match = await openMatch(red, { visibility: 'private' });
    await api.get(pathOf(match, '/board.svg')).expect(404);
    expect(await picture(api, match, `?inviteCode=${match.inviteCode}`)).toContain('Waiting for players');
    expect(await picture(red, match)).not.toContain(match.inviteCode);
  });

  it("writes a player's name as text", async () => {
    const match = await openMatch(await api.newPlayer({ name: `</text><script>&"\uffff` }));
    const { text, headers } = await api.get(pathOf(match, '/board.svg'));
    expect(text).toContain('Red: &#60;/text&#62;&#60;script&#62;&#38;&#34;\ufffd</text>');
    expect(headers['content-security-policy']).toBe("default-src 'none'");
  });

  it('leaves out the marks that a mission keeps for itself', async () => {
    const ships = [{ id: 'rebel-1', marks: { 'stay-on-target': 1, 'shot-at-by-gun': 1 } }];
    const seats = ['rebel', 'imperial'].map((side) => ({ side, controller: 'me' }));
    const host = await api.newPlayer();
    const match = await host
      .post('/v1/matches', { mission: 'trench-run', seats, sandbox: { phase: 'planning', ships } })
      .expect(201);
    expect(match.ships[0].marks).toHaveProperty('shot-at-by-gun');
    expect(await picture(api, match)).toContain('stay on target');
    expect(await picture(api, match)).not.toContain('shot at');
  });

  it("keeps an uploaded scenario's regions in sight after set-up", async () => {
    const host = await api.newPlayer();
    const regions = { 'spice-field': { around: 'centre', range: 1 } };
    const scenario = { format: 1, name: 'Spice', sides: { red: {}, blue: {} }, regions };
    const { id } = await host.post('/v1/missions', scenario).expect(201);
    const seats = ['red', 'blue'].map((side) => ({ side, controller: 'me' }));
    const match = await host.post('/v1/matches', { mission: id, seats, sandbox: { phase: 'planning' } }).expect(201);
    expect(await picture(api, match)).toContain('spice field');
  });

  it('draws every mission', async () => {
    const host = await api.newPlayer();
    for (const { id, name, sides } of await api.all('/v1/missions')) {
      const seats = sides.map((side) => ({ side: side.id, controller: 'me' }));
      const match = await host.post('/v1/matches', { mission: id, seats, sandbox: { phase: 'planning' } }).expect(201);
      const svg = await picture(api, match);
      expect(svg).toContain(`<title>${name}: Round 1`);
      expect(svg).not.toMatch(/NaN|undefined|Infinity/);
      for (const ship of match.ships.filter(({ pose }) => pose)) expect(svg).toContain(`<g id="${ship.id}"`);
    }
  });
});

describe('board.png', () => {
  const png = (client, match, query = ''): Promise<Buffer> =>
    client.get(pathOf(match, `/board.png${query}`)).expect(200);
  const sizeOf = (image: Buffer) => [image.readUInt32BE(16), image.readUInt32BE(20)];

  it('is the size of the SVG, and shows the text that only its caller may see', async () => {
    const [red, blue] = await newPlayers(api);
    const match = await startMatch(red, blue, { sandbox: facing('planning') });
    await answer(red, match, '2-bank-left');
    const { body, type, headers } = await api.get(pathOf(match, '/board.png'));
    expect([type, String(body.subarray(1, 4))]).toEqual(['image/png', 'PNG']);
    expect(await picture(api, match)).toContain(`viewBox="0 0 ${sizeOf(body).join(' ')}"`);
    expect(headers['cache-control']).toContain('private');
    await api.get(pathOf(match, '/board.png'), { 'if-none-match': headers.etag }).expect(304);

    // The dial is written in words, so without a font the two players would get the same picture.
    expect((await png(red, match)).equals(body)).toBe(false);
    expect((await png(blue, match)).equals(body)).toBe(true);
  });

  it('shrinks a picture whose longer side is over 2,000 pixels', async () => {
    const tall = '<svg xmlns="http://www.w3.org/2000/svg" width="1000" height="40000"/>';
    expect(sizeOf(await api.app.get(Painter).paint(tall, 'here'))).toEqual([50, 2000]);
  });

  it('goes on after a picture that takes too long, or cannot be painted', async () => {
    const veils = '<circle r="3000" opacity="0.1"/>'.repeat(5000);
    const slow = `<svg xmlns="http://www.w3.org/2000/svg" width="2000" height="2000">${veils}</svg>`;
    const refusal = api.app
      .get(Painter)
      .paint(slow, 'here')
      .catch(({ code }) => code);
    await api.clock.advance(10_000);
    expect(await refusal).toBe('picture-too-complex');
    await expect(api.app.get(Painter).paint('<svg', 'here')).rejects.toThrow('SVG');
    await png(api, await openMatch(await api.newPlayer({ name: '<b>&\uffff 翼 🚀' })));
  });

  describe('when many are asked for at once', () => {
    const limited = useServer({ RATE_LIMIT: 'on' });
    let painted = 0;
    const ask = (addresses: string[]) =>
      Promise.all(
        addresses.map((address) =>
          limited.app
            .get(Painter)
            .paint(`<svg xmlns="http://www.w3.org/2000/svg" width="${++painted}" height="1"/>`, address)
            .then(
              () => 'painted',
              ({ code }) => code,
            ),
        ),
      );

    it('refuses the eleventh from one address, and not another address', async () => {
      const outcomes = await ask([...Array(11).fill('one'), 'another']);
      expect(outcomes.slice(9)).toEqual(['painted', 'too-many-pictures', 'painted']);
    });

    it('refuses the fifty-first in all, and has room again afterwards', async () => {
      expect((await ask(range(1, 51).map(String))).slice(49)).toEqual(['painted', 'too-many-pictures']);
      expect(await ask(['one'])).toEqual(['painted']);
    });
  });
});

describe("a ship's figure", () => {
  it('is there for every type, with its silhouette on its base', async () => {
    for (const { xws, section } of await api.all('/v1/rules/ships')) {
      const { ship, outline, silhouette } = await api.get(`/v1/rules/ships/${section?.of ?? xws}/figure`).expect(200);
      expect(ship).toBe(section?.of ?? xws);
      expect(silhouette.filter(({ x, y }) => Math.abs(x) > outline[1].x || Math.abs(y) > outline[1].y)).toEqual([]);
    }
    await api.get('/v1/rules/ships/deathstar/figure').expect(404, 'not-found');
  });
});
