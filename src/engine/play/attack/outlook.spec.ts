import { tableWith } from '../../testing/combat.js';

const DECIMATOR = ['patrolleader'];
const oddsOf = (cards, { weapon = 'primary', ...spec } = {}) =>
  tableWith(cards, { blue: DECIMATOR, ...spec }).option(`${weapon}:blue-1`, 'red-1').odds;
const LOCKED = { locks: ['blue-1'] };

describe('the odds of an attack', () => {
  it('count a Proton Torpedo’s text and Guidance Chips', () => {
    // Of 4 dice, 2 hit. The torpedo turns a focus if there is one, and the chips any other miss.
    const anyFocus = 1 - (6 / 8) ** 4;
    const noMissLeft = (4 / 8) ** 4 + 4 * (2 / 8) * (4 / 8) ** 3;
    expect(oddsOf('rookiepilot guidancechips protontorpedoes', { weapon: 'protontorpedoes', state: LOCKED })).toEqual({
      expectedDamage: expect.closeTo(2 + anyFocus + (1 - noMissLeft), 3),
      hitChance: 1,
      countsCardEffects: true,
      ignores: [],
    });
  });

  it('do not reroll with a lock that the weapon spends, and do with one that it leaves', () => {
    const firing = (weapon) =>
      oddsOf(`tempestsquadronpilot ${weapon}`, { weapon, state: LOCKED, blue: ['wildspacefringer'] });
    const unarmed = { blue: ['lothalrebel'], state: LOCKED };
    expect(oddsOf('tempestsquadronpilot homingmissiles', { weapon: 'homingmissiles', ...unarmed }).expectedDamage).toBe(
      3,
    );
    expect(
      oddsOf('tempestsquadronpilot assaultmissiles', { weapon: 'assaultmissiles', ...unarmed }).expectedDamage,
    ).toBe(2);
    expect(firing('homingmissiles').expectedDamage).toBeGreaterThan(firing('assaultmissiles').expectedDamage);
  });

  it('count one damage a hit for a weapon that cancels its dice, and both halves of a double attack', () => {
    expect(oddsOf('goldsquadronpilot ioncannonturret', { weapon: 'ioncannonturret' }).expectedDamage).toBe(7 / 8);
    expect(oddsOf('goldsquadronpilot twinlaserturret', { weapon: 'twinlaserturret' })).toMatchObject({
      expectedDamage: 2 * (7 / 8),
      hitChance: expect.closeTo(1 - 1 / 64, 3),
    });
  });

  it('spend one focus token on only one half of a double attack', () => {
    const { expectedDamage } = oddsOf('goldsquadronpilot twinlaserturret', {
      weapon: 'twinlaserturret',
      state: { tokens: { focus: 1 } },
    });
    const [focused, kept] = [1 - (2 / 8) ** 3, (6 / 8) ** 3];
    expect(expectedDamage).toBeCloseTo(focused + kept * focused + (1 - kept) * (7 / 8), 3);
  });

  it('count the defender’s cards, and a card that forbids a modification', () => {
    const state = { tokens: { focus: 1 } };
    const against = (blue) => oddsOf('rookiepilot', { blue: [blue], state }).expectedDamage;
    expect(against('darkcurse')).toBe(oddsOf('rookiepilot', { blue: ['academypilot'] }).expectedDamage);
    expect(against('lukeskywalker')).toBeLessThan(against('rookiepilot'));
  });

  it('name the cards that cost more than a token, or whose effect they cannot tell', () => {
    const blue = ['captainkagi emperorpalpatine'];
    expect(oddsOf('redsquadronveteran crackshot', { blue }).ignores.sort()).toEqual(['crackshot', 'emperorpalpatine']);
    expect(oddsOf('redsquadronveteran opportunist')).toMatchObject({ expectedDamage: 1.5, ignores: ['opportunist'] });
  });

  it('do not name a card whose condition fails', () => {
    const blue = [['patrolleader', { tokens: { focus: 1 } }]];
    expect(oddsOf('redsquadronveteran opportunist', { blue }).ignores).toEqual([]);
  });
});
