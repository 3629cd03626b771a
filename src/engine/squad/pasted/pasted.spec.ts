import { PILOTS, UPGRADES } from '../../catalog/index.js';
import { pick, randomFrom } from '../../testing/random-play.js';
import { epicSquad, squadsFor } from '../../testing/soak.js';
import { exportSquad, FORMATS, parseSquad, printSquad, readSquad, validateSquad } from '../index.js';

const parsed = (text: string) => parseSquad(text, FORMATS.standard);
const shipsIn = (text: string) =>
  parsed(text).xws.pilots.map(({ name, upgrades = {} }) => [name, ...Object.values(upgrades).flat().sort()].join(' '));

const WEDGE_AND_BIGGS = ['wedgeantilles pushthelimit r2astromech', 'biggsdarklighter integratedastromech r4d6'];

describe('one squad reads the same', () => {
  it.each([
    'Wedge Antilles (29)\nPush the Limit (3)\nR2 Astromech (1)\n\nBiggs Darklighter (25)\nR4-D6 (1)\nIntegrated Astromech (0)\n\nTotal: 59',
    '[b]Wedge Antilles (29)[/b]\r\n[i]Push the Limit (3)[/i]\r\n[i]R2 Astromech (1)[/i]\r\n\r\n[b]Biggs Darklighter (25)[/b]\r\n[i]R4-D6 (1)[/i]\r\n[i]Integrated Astromech (0)[/i]',
    '<b>Wedge Antilles (29)</b><br /><i>Push the Limit (3)</i><br /><i>R2 Astromech (1)</i><br /><br /><b>Biggs Darklighter</b><br />R4-D6 &amp; IA',
    'Wedge Antilles — X-Wing\t29\nPush the Limit\t3\nR2 Astromech\t1\nShip Total: 33\n \t\nBiggs Darklighter — X-Wing 25\nR4-D6 1\nIntegrated Astromech 0',
    'Tuesday list\nWedge + PtL + R2 Astromech\nBiggs (25) + R4-D6 (1) + IA – 26 Points',
    '(33) Wedge Antilles: Push the Limit, R2 Astromech\nBiggs  R4D6  Integrated',
    'Wedge Antilles [Push the Limit, R2 Astromech] (33)\nBiggs (R4-D6, IA)',
    '• (33pts) X-Wing, Wedge Antilles: push the limit, r2 astromech\n• BIGGS (26pts) r4 d6, integrated astromech\n• 41 points unspent',
    '1. Wedge Antiles - Push teh Limit, R2 Astromech (33)\n2) “Biggs Darklighter” - R4-D6 astromech, IA',
    '**Wedge**\n- PTL\n- R2 Astromechs\n**Biggs**\n- R4-D6\n- Integrated Astromech',
    'Wedge w/ PtL and R2 Astromech, and Biggs with R4-D6 and IA.',
    'https://geordanr.github.io/xwing/?f=Rebel%20Alliance&d=v4!s!0:18,-1,2:-1:-1:;4:-1,77:-1:20:&sn=Unnamed%20Squadron&obs=',
    'See [this](https://geordanr.github.io/xwing/?f=Rebel Alliance&amp;d=v2!0:18,-1,2:-1:-1;4:-1,77:-1:20) for more.',
    'geordanr.github.io/xwing/?f=Rebel+Alliance&d=0%3A18%2C-1%2C2%3A-1%3A%3A-1%3B4%3A-1%2C77%3A-1%3A%3A20',
  ])('as %j', (text) => {
    expect(shipsIn(text)).toEqual(WEDGE_AND_BIGGS);
    expect(parsed(text)).toMatchObject({ valid: true, points: 59, unread: [], warnings: [] });
  });
});

it.each([
  [
    'a count before or after',
    '2x Academy Pilot\nAlpha Squadron x2',
    ['academypilot', 'academypilot', 'alphasquadronpilot', 'alphasquadronpilot'],
  ],
  [
    'a count in words',
    'Two Binayre Pirates and 1 Cartel Marauder',
    ['binayrepirate', 'binayrepirate', 'cartelmarauder'],
  ],
  [
    'a count after the upgrades',
    'Royal Guard Pilot [PtL] x2',
    ['royalguardpilot pushthelimit', 'royalguardpilot pushthelimit'],
  ],
  ['a count of upgrades', 'Miranda + Conner Net x2', ['mirandadoni connernet connernet']],
  [
    'titles that look like counts',
    'Ryad + x7\nVader, x1, ATC',
    ['countessryad tiex7', 'darthvader advtargetingcomputer tiex1'],
  ],
  ['upgrades for two', 'IG-88B & IG-88C, both with HLC', ['ig88b heavylasercannon', 'ig88c heavylasercannon']],
  ['crew from pilots by the slots', 'Captain Yorr, Darth Vader, Kylo Ren', ['captainyorr darthvader kyloren']],
  ['crew from pilots by the cost', 'Dash Rendar (36)\nKanan Jarrus (38)', ['dashrendar', 'kananjarrus']],
  [
    'crew from pilots by the indent',
    'Dash\n  Kanan\nHan Solo\n  Luke',
    ['dashrendar kananjarrus', 'hansolo lukeskywalker'],
  ],
  ['namesakes by the ship', 'Blue Squadron T70\nBlue Squadron B-wing', ['bluesquadronnovice', 'bluesquadronpilot']],
  [
    'namesakes by the slots',
    'Gold Squadron + Ion Cannon\nDash + R2-D2',
    ['goldsquadronpilot ioncannonturret', 'dashrendar r2d2-swx22'],
  ],
  ['namesakes by the cost', 'Poe Dameron (33)', ['poedameron-swx57']],
  [
    'namesakes by a mark',
    'Han Solo (TFA) + Millennium Falcon (Segnor’s Loop Version)\nPoe (PS9)\nKanan + Ghost (Phantom II)',
    ['hansolo-swx57 millenniumfalcon-swx57', 'poedameron-swx57', 'kananjarrus ghost-swx72'],
  ],
])('it reads %s', (_, text, ships) => {
  expect([shipsIn(text), parsed(text).unread]).toEqual([ships, []]);
});

describe('it guesses nothing in silence', () => {
  it('takes the faction from the other ships', () => {
    expect(['Boba Fett\nHowlrunner', 'Boba Fett\nKavil'].map((text) => parsed(text).xws.faction)).toEqual([
      'imperial',
      'scum',
    ]);
  });

  it('warns of namesakes that nothing tells apart, and of a total that differs', () => {
    const { xws, warnings } = parsed('Poe Dameron\nTotal: 40');
    expect([xws.pilots[0].name, warnings.map(({ code }) => code)]).toEqual([
      'poedameron',
      ['ambiguous-name', 'stated-total'],
    ]);
  });

  it('lists what names several cards or none, and gives an unknown pilot’s upgrades to no other', () => {
    const text = 'Wedge + Proton + Zzyzx\n\nXyzzy Plugh + Predator\n3x X-wing\nAny thoughts on it?';
    expect(shipsIn(text)).toEqual(['wedgeantilles']);
    expect(parsed(text).unread).toEqual([
      { line: 1, text: 'Proton', suggestions: ['protontorpedoes', 'advprotontorpedoes'] },
      { line: 1, text: 'Zzyzx', suggestions: [] },
      { line: 3, text: 'Xyzzy Plugh', suggestions: [] },
      { line: 3, text: 'Predator', suggestions: ['predator'] },
      { line: 4, text: '3x X-wing', suggestions: [] },
      { line: 5, text: 'Any thoughts on it?', suggestions: [] },
    ]);
  });

  it('takes no card for another that differs by a digit', () => {
    expect(parsed('Luke + R5-D9')).toMatchObject({
      points: 28,
      unread: [{ text: 'R5-D9', suggestions: expect.arrayContaining(['r5d8']) }],
    });
  });

  it('reads a link before the words around it, and says if they differ or a number is unknown', () => {
    const { xws, warnings, unread } = parsed(
      'Luke + R2-D2\nhttps://geordanr.github.io/xwing/?d=v4!s!0:9999:-1:-1:;60:-1:-1:-1:&sn=A+B',
    );
    expect([xws.name, xws.pilots[0].name, warnings[0].code]).toEqual(['A B', 'wedgeantilles', 'link-differs']);
    expect(unread).toMatchObject([{ line: 2, text: 'U.9999' }, { text: '60:-1:-1:-1:' }]);
  });

  it.each(
    [
      ['https://raithos.github.io/?f=Rebel%20Alliance&d=v4!s!0:18:-1:-1:', 'second-edition'],
      ['https://yasb.app/?d=v9ZsZ20Z', 'second-edition'],
      ['geordanr.github.io/xwing/?d=v4!s!0\ngeordanr.github.io/xwing/?d=v4!s!1', 'not-xws'],
      ['51x Academy Pilot', 'over-limit'],
      ['Luke\n'.repeat(701), 'over-limit'],
      ['x'.repeat(50_001), 'over-limit'],
    ].map(([text, code]) => [text.slice(0, 40), text, code]),
  )('refuses %j', (_, text, code) => {
    expect(() => parsed(text)).toThrow(expect.objectContaining({ code }));
  });
});

describe('a printout reads back as the same squad', () => {
  function expectToReadBack(document, rules = FORMATS.standard) {
    const { xws, unread } = parseSquad(printSquad(document, rules), rules);
    expect([xws, unread]).toEqual([validateSquad(document, rules).xws, []]);
  }

  it('for every pilot, and every upgrade whether it is legal there or not', () => {
    const random = randomFrom(1);
    const pilots = PILOTS.filter(({ purchasable }) => purchasable);
    for (let place = 0; place < UPGRADES.length; place++) {
      const { faction, xws: name, ship } = pilots[place % pilots.length];
      expectToReadBack({
        faction,
        pilots: [{ name, ship, upgrades: [UPGRADES[place].xws, pick(random, UPGRADES).xws] }],
      });
    }
  });

  it('for random legal squads, with names and descriptions that look like lists', () => {
    for (let seed = 0; seed < 12; seed++) {
      const random = randomFrom(seed);
      const words = {
        name: 'Luke + Wedge',
        description: '2x Academy Pilot\n\nTotal: 3',
        obstacles: ['coreasteroid0', 'yt2400debris1'],
      };
      for (const squad of Object.values(squadsFor(seed * 29, random))) expectToReadBack({ ...squad, ...words });
      expectToReadBack(epicSquad(random), FORMATS.epic);
    }
  });
});

describe('a suggestion in XWS', () => {
  const suggested = (faction, name, ship, upgrades = {}) =>
    validateSquad({ faction, pilots: [{ name, ship, upgrades }] }, FORMATS.standard).violations[0].suggestion;

  it.each([
    [['rebel', 'Luke', 'xwing'], 'lukeskywalker'],
    [['rebel', 'Wedge', undefined], 'wedgeantilles'],
    [['imperial', 'Vader', 'tieadvanced'], 'darthvader'],
    [['rebel', 'Vader', 'xwing'], undefined],
    [['rebel', 'qwertyuiop', 'xwing'], undefined],
    [['rebel', 'wedgeantilles', 'xwing', { ept: ['PtL'] }], 'pushthelimit'],
    [['rebel', 'wedgeantilles', 'xwing', { ept: ['VI'] }], 'veteraninstincts'],
    [['rebel', 'wedgeantilles', 'xwing', { torpedo: ['Flechette'] }], 'flechettetorpedoes'],
    [['rebel', 'wedgeantilles', 'xwing', { amd: ['VI'] }], undefined],
  ])('for %j is %s', (entry, suggestion) => {
    expect(suggested(...entry)).toBe(suggestion);
  });
});

describe('XWS', () => {
  const squadOf = (pilot, rest = {}) => readSquad({ faction: 'rebel', pilots: [pilot], ...rest });

  it.each([
    [{ name: 'Poe Dameron', points: 33 }, 'poedameron-swx57'],
    [{ name: 'Poe Dameron', points: 33, upgrades: { amd: ['bb8'] } }, 'poedameron'],
    [{ name: 'Poe Dameron', points: 35, upgrades: { amd: ['bb8'] } }, 'poedameron-swx57'],
    [{ name: 'poedameron', points: 33 }, 'poedameron'],
  ])('%j is %s', (pilot, name) => {
    expect(squadOf(pilot).pilots[0].name).toBe(name);
  });

  it('may have `vendor` among the upgrades', () => {
    expect(
      squadOf({ name: 'rookiepilot', upgrades: { amd: ['r2d2'], vendor: { yasb: {} } } }).pilots[0].upgrades,
    ).toEqual({ amd: ['r2d2'] });
  });

  it('is exported with three obstacles or none, and strictly without what its schema lacks', () => {
    const obstacles = [0, 1, 2, 3].map((number) => `coreasteroid${number}`);
    const withSome = (count) =>
      squadOf({ name: 'poedameron-swx57' }, { damagedeck: 'core', obstacles: obstacles.slice(0, count) });
    expect([2, 3, 4].map((count) => exportSquad(withSome(count), false).obstacles?.length)).toEqual([
      undefined,
      3,
      undefined,
    ]);
    const strict = exportSquad(withSome(0), true);
    expect(strict).toEqual({
      version: '1.0.0',
      faction: 'rebel',
      points: 33,
      pilots: [{ name: 'poedameronswx57', ship: 't70xwing' }],
    });
    expect(readSquad(strict).pilots).toEqual(withSome(0).pilots);
  });
});
