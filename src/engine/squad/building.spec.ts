import { UPGRADES } from '../catalog/index.js';
import { cr90, GR75, squadFor } from '../testing/index.js';
import { FORMATS, validateSquad } from './index.js';

const codes = (lines: string[], format: 'standard' | 'epic' = 'standard') =>
  validateSquad(squadFor(lines), FORMATS[format]).violations.map(({ code }) => code);
const isLegal = (...lines: string[]) => codes(lines).length === 0;
const cost = (line: string) => validateSquad(squadFor([line]), FORMATS.standard).points;

describe('the official rules for building a squad', () => {
  it('[Rule: Faction] [Rule: Squad building] a faction takes in its subfactions and neutral upgrades, and nothing of another’s', () => {
    expect([
      isLegal('rookiepilot hullupgrade', 'bluesquadronnovice'),
      isLegal('academypilot hullupgrade', 'epsilonsquadronpilot'),
      isLegal('outerrimsmuggler darthvader'),
    ]).toEqual([true, true, false]);
    const pilots = [{ name: 'rookiepilot' }, { name: 'academypilot' }];
    expect(validateSquad({ faction: 'rebel', pilots }, FORMATS.standard).valid).toBe(false);
  });

  it('[Rule: Squad points] [Rule: Squad building] ships and upgrades add up to 100 at most, and a negative cost counts', () => {
    const swarm = Array(7).fill('academypilot');
    expect([
      codes([...swarm, 'academypilot shieldupgrade']),
      codes([...swarm, 'obsidiansquadronpilot shieldupgrade']),
    ]).toEqual([[], ['over-points']]);
    expect(cost('prototypepilot chardaanrefit')).toBe(15);
  });

  it('[Rule: Formats of play] [Later: Epic icon] Epic play has 300 points and huge ships, and the standard game neither', () => {
    const fleet = [
      ...cr90()
        .split('|')
        .map((line) => line.trim()),
      ...Array(10).fill('rookiepilot'),
    ];
    expect([codes([GR75]), codes(fleet, 'epic'), codes([...fleet, 'rookiepilot'], 'epic')]).toEqual([
      ['huge-ship'],
      [],
      ['over-points'],
    ]);
  });

  it('[Rule: Modifications] [Rule: Title] any ship takes one modification and one title that suit it', () => {
    expect(['rookiepilot hullupgrade', 'outerrimsmuggler millenniumfalcon'].map((line) => isLegal(line))).toEqual([
      true,
      true,
    ]);
    expect(
      [
        'rookiepilot hullupgrade shieldupgrade',
        'bountyhunter slavei andrasta',
        'rookiepilot bwinge2',
        'rookiepilot millenniumfalcon',
      ].filter((line) => isLegal(line)),
    ).toEqual([]);
  });

  it('[Rule: Limited] a limited card comes once on a ship, beside other limited cards or on another ship', () => {
    expect(codes(['outerrimsmuggler tactician tactician'])).toEqual(['duplicate-limited']);
    expect([
      isLegal('trandoshanslaver tactician outlawtech'),
      isLegal('outerrimsmuggler tactician', 'outerrimsmuggler tactician'),
    ]).toEqual([true, true]);
  });

  it('[Rule: Unique names] a unique name comes once, on whatever kind of card', () => {
    expect([
      codes(['lukeskywalker', 'lukeskywalker']),
      codes(['lukeskywalker', 'outerrimsmuggler lukeskywalker']),
    ]).toEqual([['duplicate-unique'], ['duplicate-unique']]);
  });

  it('[Rule: Upgrade cards] [Rule: Upgrade icons] each icon takes one card of its kind, of which there are seventeen', () => {
    expect([
      codes(['rookiepilot r2astromech r5astromech']),
      codes(['rookiepilot predator']),
      new Set(UPGRADES.map(({ slot }) => slot)).size,
    ]).toEqual([['no-slot'], ['no-slot'], 17]);
  });

  it('[Rule: Upgrade cards] [Rule: Small ship] a card for one size fits no other, and one for a type fits any whose name holds it', () => {
    expect([
      isLegal('rookiepilot antipursuitlasers'),
      isLegal('outerrimsmuggler vectoredthrusters'),
      isLegal('epsilonsquadronpilot twinionenginemkii'),
      isLegal('bluesquadronnovice integratedastromech'),
    ]).toEqual([false, false, true, true]);
  });

  it('[FAQ: TIE/x1] fits Darth Vader, and not the prototype', () => {
    expect([isLegal('darthvader tiex1'), isLegal('theinquisitor tiex1')]).toEqual([true, false]);
  });

  it('[Later: IG-2000] the title is for Scum only', () => {
    expect(UPGRADES.find(({ xws }) => xws === 'ig2000')?.factions).toEqual(['scum']);
  });

  it('[Later: JumpMaster 5000] every JumpMaster has just its elite, crew and illicit slots', () => {
    for (const pilot of ['dengar', 'teltrevura', 'manaroo', 'contractedscout']) {
      expect(
        ['predator tactician hotshotblaster', 'protontorpedoes', 'r4agromech'].map((cards) =>
          isLegal(`${pilot} ${cards}`),
        ),
      ).toEqual([true, false, false]);
    }
  });

  it('[Later: Attanni Mindlink] a squad has two at most', () => {
    expect([2, 3].map((count) => isLegal(...Array(count).fill('tansariipointveteran attannimindlink')))).toEqual([
      true,
      false,
    ]);
  });

  it('[Reported: Huge ships, modifications] a huge ship takes only those made for it', () => {
    expect([codes([`${GR75} combatretrofit`], 'epic'), codes([`${GR75} hullupgrade`], 'epic')]).toEqual([
      [],
      ['restricted'],
    ]);
  });
});
