import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CONDITIONS, DAMAGE_DECKS, IMAGE_FOLDER, isAutomated, PILOTS, referee, UPGRADES } from '../src/engine/index.js';
import { useServer } from './support/index.js';

const api = useServer();
const list = (path) => api.all(`/v1/rules/${path}`);
const ids = async (path) => (await list(path)).map((item) => item.xws);

describe('catalogues', () => {
  it.each([
    ['ships', 56],
    ['pilots', 297],
    ['upgrades', 362],
    ['conditions', 10],
    ['damage-decks', 12],
    ['obstacles', 18],
    ['formats', 2],
    ['armada/units', 173],
    ['armada/upgrades', 9],
  ])('%s come whole, with an ETag', async (name, count) => {
    const { body, headers } = await api.get(`/v1/rules/${name}?limit=1`);
    expect([body.items.length, body.nextCursor]).toEqual([count, null]);
    await api.get(`/v1/rules/${name}`, { 'if-none-match': headers.etag! }).expect(304);
    await api.get(`/v1/rules/${name}`, { 'if-none-match': '"stale"' }).expect(200);
  });

  it('give the limits of each format', async () => {
    expect(await list('formats')).toMatchObject([
      { id: 'standard', points: 100, hugeShips: false },
      { id: 'epic', points: 300, hugeShips: true, epicPoints: 5 },
    ]);
  });

  it('say of each card what the engine says', async () => {
    const flags = (cards) => cards.map((card) => card.automated);
    expect(flags(await list('pilots'))).toEqual(PILOTS.map((card) => isAutomated.pilot(referee.rulebook, card)));
    expect(flags(await list('upgrades'))).toEqual(UPGRADES.map((card) => isAutomated.upgrade(referee.rulebook, card)));
    expect(flags(await list('conditions'))).toEqual(
      CONDITIONS.map((card) => isAutomated.condition(referee.rulebook, card)),
    );
    expect((await list('damage-decks')).map((deck) => flags(deck.cards))).toEqual(
      DAMAGE_DECKS.map((deck) => deck.cards.map((card) => isAutomated.damage(referee.rulebook, deck.id, card))),
    );
  });
});

describe('filters', () => {
  it('tell apart pilots of one name', async () => {
    expect(await list('pilots?q=boba+fett&faction=scum')).toMatchObject([
      { xws: 'bobafett', ship: 'firespray31', points: 39 },
    ]);
    expect(await ids('pilots?ship=xwing&slot=ept&q=skywalker')).toEqual(['lukeskywalker']);
    expect(await ids('pilots?ship=xwing&slot=ept&q=biggs')).toEqual([]);
    expect(await ids('pilots?ship=xwing&slot=mod&q=biggs')).toEqual(['biggsdarklighter']);
  });

  it('take a two-section ship by its own id or by a section', async () => {
    expect((await ids('ships?ship=cr90corvette')).sort()).toEqual(['cr90corvetteaft', 'cr90corvettefore']);
    expect(await ids('ships?ship=cr90corvetteaft')).toEqual(['cr90corvetteaft']);
    expect(await ids('pilots?ship=cr90corvette')).toHaveLength(2);
    expect(await ids('ships?ship=cr90corvette&faction=imperial')).toEqual([]);
  });

  it('drop the upgrades that are restricted to others', async () => {
    const crew = await ids('upgrades?slot=crew&faction=rebel');
    expect(crew).toEqual(expect.arrayContaining(['gunner', 'hansolo']));
    for (const other of ['darthvader', 'pushthelimit']) expect(crew).not.toContain(other);

    const falcon = await ids('upgrades?ship=yt1300');
    expect(falcon).toEqual(expect.arrayContaining(['millenniumfalcon', 'antipursuitlasers', 'gunner']));
    for (const other of ['slavei', 'vectoredthrusters', 'darthvader']) expect(falcon).not.toContain(other);
  });

  it('search names and text, past case, accents, punctuation and markup', async () => {
    expect(await ids('upgrades?q=r2-D2')).toEqual(expect.arrayContaining(['r2d2']));
    expect(await ids(`pilots?q=${encodeURIComponent('Antillés wedge')}`)).toEqual(['wedgeantilles']);
    expect(await ids('upgrades?slot=amd&q=green+shield')).toContain('r2d2');
    expect(await ids('upgrades?q=strongaction')).toEqual([]);
    expect(await ids('conditions?q=harpooned')).toEqual(['harpooned']);
    expect(await ids(`pilots?q=${encodeURIComponent('帝国')}`)).toEqual([]);
  });

  it.each(['pilots?faction=sith', 'pilots?ship=deathstar', 'upgrades?slot=hat', 'ships?q=a&q=b', 'ships?slot=ept'])(
    'refuse %s',
    (path) => api.get(`/v1/rules/${path}`).expect(400, 'invalid-request'),
  );
});

describe('card images', () => {
  const everyCard = (pilots, upgrades, conditions, decks) => [
    ...pilots,
    ...upgrades.flatMap((upgrade) => [upgrade, ...upgrade.faces]),
    ...conditions,
    ...decks.flatMap((deck) => deck.cards).filter(({ image }) => image !== null),
  ];

  it("answer every card's URL with that card's own file", async () => {
    const listed = everyCard(
      await list('pilots'),
      await list('upgrades'),
      await list('conditions'),
      await list('damage-decks'),
    );
    for (const [index, card] of everyCard(PILOTS, UPGRADES, CONDITIONS, DAMAGE_DECKS).entries()) {
      const { image } = listed[index];
      const { status, type, body } = await api.get(image);
      const file = readFileSync(join(IMAGE_FOLDER, card.image));
      const format = file.toString('latin1', 1, 4) === 'PNG' ? 'image/png' : 'image/jpeg';
      expect([image, status, type, file.equals(body)]).toEqual([encodeURI(image), 200, format, true]);
    }
  });

  it('may be kept for a year, and revalidated', async () => {
    const [{ image }] = await list('pilots?q=skywalker');
    const { headers } = await api.get(image);
    expect(headers['cache-control']).toBe('public, max-age=31536000');
    await api.get(image, { 'if-none-match': headers.etag! }).expect(304);
  });

  it.each(['pilots/nobody.png', 'pilots/..%2F..%2Fpackage.json', 'pilots/constructor'])(
    'do not include %s',
    async (name) => {
      const { status, headers } = await api.get(`/v1/rules/images/${name}`);
      expect([status, headers['cache-control']]).toEqual([404, undefined]);
    },
  );
});
