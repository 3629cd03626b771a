import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { PILOTS, shipType, SLOTS, UPGRADES } from '../catalog/index.js';
import {
  FORMATS,
  pilotOf,
  printSquad,
  readSquad,
  SQUAD_LIMITS,
  squadOptions,
  type SquadRules,
  unpackContainer,
  UnreadableSquad,
  validateSquad,
} from './index.js';

// Model-written cases, with a legal and an illegal squad for each rule.
const CASES = readFileSync(new URL('../../../test/fixtures/squads-rules.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

const UNLIMITED = { ...FORMATS.epic, points: null, epicPoints: null };

const pilot = (name: string, ship?: string, upgrades?: any, more = {}) => ({ name, ship, upgrades, ...more });
const rebels = (...pilots: any[]) => ({ faction: 'rebel', pilots });
const imperials = (...pilots: any[]) => ({ faction: 'imperial', pilots });
const scum = (...pilots: any[]) => ({ faction: 'scum', pilots });
const luke = (upgrades?: any) => pilot('lukeskywalker', 'xwing', upgrades);
const section = (end: string, upgrades?: any, id?: any) =>
  pilot(`cr90corvette${end}`, 'cr90corvette', upgrades, { multisection_id: id });

const judged = (squad: unknown, rules: SquadRules = FORMATS.standard) => validateSquad(squad, rules);
const codes = (squad: unknown, rules?: SquadRules) => judged(squad, rules).violations.map(({ code }) => code);

function refusal(document: unknown) {
  try {
    readSquad(document);
  } catch (error) {
    if (error instanceof UnreadableSquad) return { code: error.code, message: error.message, path: error.path };
    throw error;
  }
  return null;
}

describe('the building rules', () => {
  it.each(CASES)('$id: $why', ({ xws, format, valid, points, codes: expected }) => {
    const verdict = judged(xws, FORMATS[format as 'standard']);
    expect(verdict.valid).toBe(valid);
    expect(verdict.violations.map(({ code }) => code)).toEqual(expect.arrayContaining(expected));
    if (points !== null) expect(verdict.points).toBe(points);
  });

  it('explains a fault and points to the card as it was listed', () => {
    const saber = pilot('sabersquadronpilot', 'tieinterceptor', { 'Title ': ['royalguardtie'] });
    expect(judged(imperials(saber)).violations).toEqual([
      {
        code: 'restricted',
        path: '/pilots/0/upgrades/Title /0',
        message: 'Royal Guard TIE needs pilot skill 5; Saber Squadron Pilot has 4.',
      },
    ]);
  });

  it('suggests the nearest id, and keeps the unknown one in the squad', () => {
    const { violations, xws } = judged(rebels(pilot('wedgeantiles', 'xwing', { ept: ['predatr'] })));
    expect(violations.map(({ suggestion }) => suggestion)).toEqual(['wedgeantilles', 'predator']);
    expect(xws.pilots).toEqual([{ name: 'wedgeantiles', ship: 'xwing', points: 0, upgrades: { ept: ['predatr'] } }]);
  });

  it('gives no slot for the second copy of a limited card', () => {
    const mod = ['smugglingcompartment', 'smugglingcompartment', 'countermeasures'];
    expect(codes(rebels(pilot('rey', 'yt1300', { mod })))).toEqual(['duplicate-limited', 'no-slot']);
  });

  it("keeps Mist Hunter's cannon slot for the Tractor Beam", () => {
    const zuckuss = pilot('zuckuss', 'g1astarfighter', { title: ['misthunter'], cannon: ['ioncannon'] });
    expect(codes(scum(zuckuss))).toEqual(['restricted', 'no-slot']);
  });

  it('refuses the Nashtah Pup without spoiling the sum', () => {
    const verdict = judged(scum(pilot('bossk', 'yv666'), pilot('nashtahpuppilot', 'z95headhunter')));
    expect(verdict).toMatchObject({ points: 35, violations: [{ code: 'restricted', path: '/pilots/1' }] });
  });

  it('allows 12 small or 6 large ships of a type in epic', () => {
    const fleet = (count: number, name: string) => imperials(...Array(count).fill(pilot(name)));
    expect(codes(fleet(12, 'academypilot'), FORMATS.epic)).toEqual([]);
    expect(codes(fleet(13, 'academypilot'), FORMATS.epic)).toEqual(['over-ship-limit']);
    expect(codes(fleet(6, 'omicrongrouppilot'), FORMATS.epic)).toEqual([]);
    expect(codes(fleet(7, 'omicrongrouppilot'), FORMATS.epic)).toEqual(['over-ship-limit']);
  });

  it('needs both sections of a corvette', () => {
    expect(codes(rebels(section('fore')), FORMATS.epic)).toEqual(['unpaired-section']);
    expect(codes(rebels(section('aft'), luke(), section('fore', {}, 3)), FORMATS.epic)).toEqual([]);
    expect(codes(rebels(section('fore', {}, 0), section('aft', {}, 1)), FORMATS.epic)).toHaveLength(2);
  });

  it('pairs sections by multisection_id, not by place', () => {
    const tubes = { mod: ['ordnancetubes'] };
    const missile = { hardpoint: ['homingmissiles'] };
    const squad = (id: number) =>
      rebels(
        section('fore', tubes, 7),
        section('aft', {}, 15 - id),
        section('fore', {}, 8),
        section('aft', missile, id),
      );
    expect(codes(squad(8), UNLIMITED)).toEqual(['no-slot']);
    expect(codes(squad(7), UNLIMITED)).toEqual([]);
    expect(readSquad(squad(7)).pilots.map((entry) => entry.multisection_id)).toEqual([0, 1, 1, 0]);
  });
});

describe('reading', () => {
  it('finds every card by its id and by its printed name', () => {
    for (const card of PILOTS) {
      const [entry] = readSquad({ faction: card.faction, pilots: [pilot(card.xws, card.ship)] }).pilots;
      expect(pilotOf(card.faction, entry!)).toBe(card);
      const printed = readSquad({ faction: card.faction, pilots: [pilot(card.name, shipType(card.ship).name)] });
      expect(pilotOf(card.faction, printed.pilots[0]!)).toMatchObject({ name: card.name, ship: card.ship });
    }
    for (const { xws, name, slot } of UPGRADES) {
      const read = (id: string) => readSquad(rebels(luke({ [slot]: [id] }))).pilots[0]!.upgrades;
      expect(read(xws)).toEqual({ [slot]: [xws] });
      expect(read(name)).toEqual({ [slot]: [slot === 'title' ? xws.replace(/-.*/, '') : xws] });
    }
  });

  it.each([
    ['rebel', 'wildspacefringer', 'yt2400freighter', 'wildspacefringer', 'yt2400'],
    ['scum', 'serissu', 'm3ascykinterceptor', 'serissu', 'm3ainterceptor'],
    ['empire', 'maarekstele', 'tieadv', 'maarekstele', 'tieadvanced'],
    ['empire', 'maarekstele-swx52', 'tiedefender', 'maarekstele', 'tiedefender'],
    ['empire', 'ltlorrir', 'tieinterceptor', 'lieutenantlorrir', 'tieinterceptor'],
    ['empire', 'tetrancowell', 'tieinterceptor', 'tetrancowall', 'tieinterceptor'],
    ['rebels', 'greysquadronpilot', 'ywing', 'graysquadronpilot', 'ywing'],
    ['rebels', 'wullfwarro', 'auzituckgunship', 'wullffwarro', 'auzituckgunship'],
    ['rebels', 'sabinewren-swx59', 'tiefighter', 'sabinewren', 'tiefighter'],
  ])('reads the old spelling %s %s %s', (faction, oldName, oldShip, name, ship) => {
    expect(judged({ faction, pilots: [pilot(oldName, oldShip)] })).toMatchObject({
      valid: true,
      xws: { pilots: [{ name, ship }] },
    });
  });

  it('reads old upgrade ids and slot keys without a warning', () => {
    const old = { bombmine: ['protonbomb'], title: ['slave1'], systemupgrade: ['advancedsensors'] };
    const { xws, warnings } = judged(
      rebels(luke({ ...old, turretweapon: 'dorsalturret', salvagedastromechdroid: 'r4b11' })),
    );
    expect(warnings).toEqual([]);
    expect(xws.pilots[0]!.upgrades).toEqual({
      bomb: ['protonbombs'],
      title: ['slavei'],
      system: ['advancedsensors'],
      turret: ['dorsalturret'],
      samd: ['r4b11'],
    });
  });

  it('gives a hand-typed squad the same verdict as a clean one', () => {
    const typed = {
      ' Faction': 'Rebel Alliance ',
      PILOTS: [
        { Name: ' Luke Skywalker', Points: '99', Upgrades: { Elite: 'Push the Limit', AMD: ['R2-D2', '', null] } },
      ],
      colour: 'red',
    };
    expect(judged(typed)).toEqual(judged(rebels(luke({ ept: ['pushthelimit'], amd: ['r2d2'] }))));
  });

  it('writes slot keys in one order, whatever order they came in', () => {
    const { pilots } = readSquad(rebels(luke({ mod: ['hullupgrade'], amd: ['r2d2'], ept: ['predator'] })));
    expect(Object.keys(pilots[0]!.upgrades!)).toEqual(['ept', 'amd', 'mod']);
  });

  it('does not guess the ship of a pilot who flies several', () => {
    const [violation] = judged(rebels(pilot('sabinewren'))).violations;
    expect(violation).toMatchObject({ code: 'unknown-pilot', message: expect.stringMatching(/ambiguous.*tiefighter/) });
    expect(judged(scum(pilot('fennrau'))).xws.pilots[0]!.ship).toBe('protectoratestarfighter');
  });

  it('warns when a printed name fits two cards, but not for their ids', () => {
    const warnings = (name: string) => judged(rebels(pilot(name, 't70xwing'))).warnings;
    expect(warnings('Poe Dameron')).toMatchObject([
      { code: 'ambiguous-name', message: expect.stringMatching(/swx57/) },
    ]);
    expect([...warnings('poedameron'), ...warnings('POEDAMERON'), ...warnings('poedameron-swx57')]).toEqual([]);
  });

  it('files a card under its own slot, with a warning', () => {
    const { xws, warnings } = judged(rebels(luke({ constructor: ['predator', 'zzz'] })));
    expect(xws.pilots[0]!.upgrades).toEqual({ ept: ['predator'], constructor: ['zzz'] });
    expect(warnings).toMatchObject([{ code: 'wrong-slot-key' }]);
  });

  it('carries obstacles and the damage deck, and warns of bad ones', () => {
    const obstacles = ['core-asteroid-5', 'moon', 'YT2400Debris0', 'coreasteroid5'];
    const verdict = judged({ ...rebels(luke()), obstacles, damagedeck: 'Core2' });
    expect(verdict).toMatchObject({
      valid: true,
      xws: { obstacles: ['coreasteroid5', 'yt2400debris0'], damagedeck: 'core2' },
      warnings: [{ code: 'unknown-obstacle', path: '/obstacles/1' }, { code: 'duplicate-obstacle' }],
    });
    expect(judged({ ...rebels(luke()), damagedeck: 3 }).warnings).toMatchObject([{ code: 'unknown-damage-deck' }]);
  });

  it.each([
    [null, 'not-xws', /must be an object/],
    [{ faction: 'rebel' }, 'not-xws', /"pilots".*missing/],
    [{ pilots: [] }, 'not-xws', /"faction".*missing/],
    [rebels(null), 'not-xws', /\/pilots\/0/],
    [rebels(luke({ ept: [{}] })), 'not-xws', /\/pilots\/0\/upgrades\/ept\/0/],
    [{ ...rebels(), name: 'a\0b' }, 'not-xws', /null character/],
    [{ container: [] }, 'not-xws', /container/],
    [{ faction: 'klingon', pilots: [] }, 'unknown-faction', /klingon/],
    [{ faction: 'galacticrepublic', pilots: [] }, 'second-edition', /second-edition/],
    [{ faction: 'rebelalliance', pilots: [{ id: 'lukeskywalker' }] }, 'second-edition', /second-edition/],
    [{ faction: 'rebelalliance', pilots: [luke({ 'force-power': ['sense'] })] }, 'second-edition', /second-edition/],
    [rebels(...Array(SQUAD_LIMITS.pilots + 1).fill(luke())), 'over-limit', /51 pilots/],
    [rebels(luke({ ept: Array(31).fill('predator') })), 'over-limit', /31 upgrades/],
    [{ ...rebels(), name: 'x'.repeat(201) }, 'over-limit', /201 characters/],
  ])('refuses document %# and names the cause', (document, code, message) => {
    expect(refusal(document)).toMatchObject({ code, message: expect.stringMatching(message) });
  });

  it('throws nothing else, whatever the JSON', () => {
    const key = fc.constantFrom('name', 'ship', 'upgrades', 'multisection_id', 'id');
    const entry = fc.dictionary(key, fc.oneof(fc.jsonValue(), fc.constantFrom('lukeskywalker', 'xwing')));
    const squad = fc.record({ faction: fc.constant('rebel'), pilots: fc.array(entry), obstacles: fc.jsonValue() });
    fc.assert(
      fc.property(fc.oneof(fc.jsonValue(), squad), (document) => {
        expect(() => refusal(document)).not.toThrow();
      }),
    );
  });

  it('unpacks a container, a list or one squad', () => {
    const squad = rebels(luke());
    expect(unpackContainer({ container: [squad] })).toEqual([{ squad, path: '/container/0' }]);
    expect(unpackContainer([squad])).toEqual([{ squad, path: '/0' }]);
    expect(unpackContainer(squad)).toEqual([{ squad, path: '' }]);
  });
});

describe("a mission's changes", () => {
  const bounty: SquadRules = {
    ...FORMATS.standard,
    slots: ({ index }, bar) => (index === 0 ? [...bar.filter((slot) => slot !== 'ept'), 'ept', 'ept'] : bar),
    cost: ({ index, pilot, upgradePoints }, usual) =>
      index === 0 ? 2 * pilot.points + Math.max(0, upgradePoints - 10) : usual,
  };

  it('replace the slots and the cost of one entry', () => {
    const loaded = luke({ ept: ['marksmanship', 'determination'], amd: ['r2d2'], torpedo: ['protontorpedoes'] });
    expect(judged(rebels(loaded, pilot('rookiepilot')), bounty)).toMatchObject({
      valid: true,
      points: 79,
      xws: { pilots: [{ points: 58 }, { points: 21 }] },
    });
    const three = { amd: ['r2d6'], ept: ['predator', 'determination', 'marksmanship'] };
    expect(codes(rebels(pilot('biggsdarklighter', 'xwing', three)), bounty)).toEqual(['no-slot']);
  });

  it('limit the faction', () => {
    const { violations } = judged(rebels(luke()), { ...FORMATS.standard, factions: ['scum'] });
    expect(violations).toMatchObject([{ code: 'wrong-faction', path: '/faction' }]);
  });

  it('share unique names with other squads', () => {
    const rules = { ...FORMATS.standard, alongside: [readSquad(rebels(luke({ amd: ['r2d2'] })))] };
    expect(codes(rebels(pilot('chewbacca', 'yt1300', { crew: ['r2d2-swx22'] })), rules)).toEqual(['duplicate-unique']);
    expect(codes(rebels(pilot('chewbacca', 'yt1300')), rules)).toEqual([]);
  });

  it('add constraints of their own', () => {
    const constraints: SquadRules['constraints'] = (entries) =>
      entries.filter((entry) => entry.pilot.unique).map(({ index }) => ({ index, message: 'No heroes.' }));
    expect(judged(rebels(pilot('rookiepilot'), luke()), { ...FORMATS.standard, constraints }).violations).toEqual([
      { code: 'mission-constraint', path: '/pilots/1', message: 'No heroes.' },
    ]);
  });
});

describe('for any squad', () => {
  const shuffled = <T>(items: T[]) => fc.shuffledSubarray(items, { minLength: items.length });
  const cardsOf = (entry: any): [string, string][] =>
    Object.entries<string[]>(entry.upgrades ?? {}).flatMap(([key, ids]) =>
      ids.map((id): [string, string] => [key, id]),
    );
  const withCards = (entry: any, cards: [string, string][]) => {
    const upgrades: Record<string, string[]> = {};
    for (const [key, id] of cards) (upgrades[key] ??= []).push(id);
    return { ...entry, upgrades };
  };

  // The cases hold every awkward combination; extra cards make new ones.
  const anySquad = fc
    .tuple(fc.constantFrom(...CASES), fc.array(fc.constantFrom(...UPGRADES), { maxLength: 2 }), fc.nat())
    .map(([{ xws, format }, extra, at]) => {
      const pilots = xws.pilots.map((entry: any, index: number) =>
        index === at % xws.pilots.length
          ? withCards(entry, [...cardsOf(entry), ...extra.map((card): [string, string] => [card.slot, card.xws])])
          : entry,
      );
      return { squad: { ...xws, pilots }, rules: FORMATS[format as 'standard'] };
    });

  it('order changes neither the verdict nor the cost', () => {
    const summary = (squad: unknown, rules: SquadRules) => [judged(squad, rules).points, new Set(codes(squad, rules))];
    fc.assert(
      fc.property(anySquad, fc.gen(), ({ squad, rules }, pick) => {
        // Given the list as an argument, `pick` would compare it with every earlier one.
        const shuffle = (list: any[]) => pick(() => shuffled(list));
        const entries = squad.pilots.map((entry: any) => withCards(entry, shuffle(cardsOf(entry))));
        expect(summary({ ...squad, pilots: shuffle(entries) }, rules)).toEqual(summary(squad, rules));
      }),
      { numRuns: 2000 },
    );
  });

  it('export then import is the identity', () => {
    fc.assert(
      fc.property(anySquad, fc.string({ unit: 'grapheme', maxLength: 20 }), ({ squad, rules }, name) => {
        const first = judged({ ...squad, name }, rules);
        const second = judged(JSON.parse(JSON.stringify(first.xws)), rules);
        expect(second.xws).toEqual(first.xws);
        expect([second.valid, second.xws.name]).toEqual([first.valid, name]);
      }),
      { numRuns: 1000 },
    );
  });

  // Tries every card in the game, in every place, on every legal case.
  it('options offer exactly the changes that validate', () => {
    for (const { xws, format } of CASES.filter(({ valid }) => valid)) {
      const rules = FORMATS[format as 'standard'];
      const { xws: squad, pilots, addablePilots } = squadOptions(xws, rules);
      const tried = (entries: any[]) => judged({ ...squad, pilots: entries }, rules);

      pilots.slice(0, 2).forEach(({ slots }, index) => {
        const entry = squad.pilots[index];
        for (const removed of new Set([undefined, ...slots.map(({ equipped }) => equipped?.xws)])) {
          const kept = cardsOf(entry);
          if (removed) kept.splice(kept.map(([, id]) => id).indexOf(removed), 1);
          const taking = (...cards: { slot: string; xws: string }[]) =>
            tried(
              squad.pilots.with(index, withCards(entry, [...kept, ...cards.map((card): any => [card.slot, card.xws])])),
            );
          const places = slots.filter(({ equipped }) => equipped?.xws === removed);
          const offers = places.flatMap(({ options }) => options);
          const wrong = offers.filter((offer) => {
            const { valid, points } = taking(offer, ...offer.with);
            return !valid || points !== offer.squadPoints;
          });
          const kinds = removed ? places.flatMap(({ accepts }) => accepts) : SLOTS;
          const missed = UPGRADES.filter((card) => kinds.includes(card.slot) && card.xws !== removed)
            .filter((card) => !offers.some((offer) => offer.xws === card.xws))
            .filter((card) => taking(card).valid);
          expect({ wrong, missed }).toEqual({ wrong: [], missed: [] });
        }
      });

      const single = PILOTS.filter((card) => card.faction === squad.faction && !shipType(card.ship).section);
      const addable = single.filter((card) => tried([...squad.pilots, pilot(card.xws, card.ship)]).valid);
      expect(addablePilots.filter(({ entries }) => entries.length === 1)).toMatchObject(
        addable.map(({ xws, ship, points }) => ({ xws, ship, points })),
      );
      expect(addablePilots.filter(({ entries }) => !tried([...squad.pilots, ...entries]).valid)).toEqual([]);
    }
  });
});

describe('options', () => {
  const offered = (squad: unknown, slot: string, index = 0) =>
    squadOptions(squad, FORMATS.standard)
      .pilots[index]!.slots.filter(({ accepts }) => accepts[0] === slot)
      .flatMap(({ options }) => options);

  it('offer Mist Hunter together with its Tractor Beam', () => {
    expect(offered(scum(pilot('zuckuss')), 'title')).toMatchObject([
      { xws: 'misthunter', squadPoints: 29, with: [{ xws: 'tractorbeam', slot: 'cannon' }] },
    ]);
  });

  it('offer a corvette whole, or the section that is missing', () => {
    const corvettes = (squad: unknown) =>
      squadOptions(squad, FORMATS.epic).addablePilots.filter(({ ship }) => ship === 'cr90corvette');
    expect(corvettes(rebels())).toMatchObject([
      { points: 90, entries: [{ multisection_id: 0 }, { multisection_id: 0 }] },
    ]);
    expect(corvettes(rebels(section('fore')))).toMatchObject([
      { name: 'CR90 Corvette', entries: [{ multisection_id: 1 }, { multisection_id: 1 }] },
      { name: 'CR90 Corvette (Aft)', entries: [{ name: 'cr90corvetteaft' }] },
    ]);
  });

  it('keep Ezra aboard while Maul depends on him', () => {
    const ezra = pilot('rebeloperative', 'hwk290', { crew: ['ezrabridger'] });
    expect(offered(rebels(ezra), 'crew')).not.toEqual([]);
    expect(offered(rebels(ezra, pilot('lothalrebel', 'vcx100', { crew: ['maul'] })), 'crew')).toEqual([]);
  });

  it('still serve a squad that has a fault elsewhere', () => {
    expect(offered(rebels(luke({ turret: ['dorsalturret'] })), 'ept')).toContainEqual(
      expect.objectContaining({ xws: 'predator' }),
    );
  });

  it('refuse a squad that is nothing but faults', () => {
    const crowded = rebels(luke({ turret: Array(30).fill('dorsalturret') }), luke());
    expect(() => squadOptions(crowded, UNLIMITED)).toThrow(/31 violations/);
  });

  it('say why a card or a pilot is not offered', () => {
    const { pilots, refusedPilots } = squadOptions(rebels(luke()), FORMATS.standard, { explain: true });
    expect(pilots[0]!.slots.flatMap(({ refused }) => refused)).toContainEqual(
      expect.objectContaining({ xws: 'r2d6', code: 'restricted', message: expect.stringContaining('Elite slot') }),
    );
    expect(refusedPilots).toContainEqual(expect.objectContaining({ xws: 'lukeskywalker', code: 'duplicate-unique' }));
  });
});

it('prints a squad with discounted costs', () => {
  const vader = pilot('darthvader', 'tieadvanced', { title: ['tiex1'], system: ['advtargetingcomputer'] });
  const text = printSquad({ ...imperials(vader, pilot('academypilot')), name: 'Black Two' }, FORMATS.standard);
  expect(text.replace(/(\S) {2,}/g, '$1 | ').split('\n')).toEqual([
    'Black Two',
    'Imperial, 42 of 100 points',
    '',
    'Darth Vader, TIE Advanced | 29',
    '  TIE/x1 | 0',
    '  Advanced Targeting Computer | 1',
    '  Total | 30',
    '',
    'Academy Pilot, TIE Fighter | 12',
    '',
  ]);
});

describe('cards that name a ship or are unique', () => {
  it('[FAQ: TIE/v1] fits the prototype and no TIE Advanced', () => {
    const legal = (name: string, ship: string) =>
      codes(imperials(pilot(name, ship, { title: ['tiev1'] }))).length === 0;
    expect([legal('valenrudor', 'tieadvprototype'), legal('darthvader', 'tieadvanced')]).toEqual([true, false]);
  });

  it('[FAQ: Experimental Interface] a squad has one at most', () => {
    const rookie = pilot('rookiepilot', 'xwing', { mod: ['experimentalinterface'] });
    expect([codes(rebels(rookie)).length, codes(rebels(rookie, rookie)).length > 0]).toEqual([0, true]);
  });
});
