import { LAST_HULL, TWO_TIES } from '../../../testing/cards/states.js';
import { attackWith, testCard } from '../../../testing/index.js';
import { ig88A } from './ig-88a.js';

testCard(ig88A, {
  'recovers a shield for a kill': () =>
    expect(
      attackWith('ig88a', { state: { shields: 1 }, blue: TWO_TIES, roll: 'hit hit hit' }).use('card:ig88a').red.shields,
    ).toBe(2),
  'recovers none for a wound, or for Fel’s Wrath': () => {
    expect(attackWith('ig88a', { state: { shields: 1 }, roll: 'hit' }).offers('card:ig88a')).toBe(false);
    expect(
      attackWith('ig88a', { state: { shields: 1 }, blue: ['felswrath'], roll: 'hit hit hit' }).offers('card:ig88a'),
    ).toBe(false);
  },
  '[FAQ: IG-88A] [Rule: Shields] recovers none above his shield value': () =>
    expect(attackWith('ig88a', { blue: TWO_TIES, roll: 'hit hit hit' }).offers('card:ig88a')).toBe(false),
  '[FAQ: IG-88A] recovers before a victim of his own skill fires back': () => {
    const match = attackWith('ig88a', { state: { shields: 1 }, blue: ['darkcurse'], roll: 'hit hit hit' }).use(
      'card:ig88a',
    );
    expect([match.red.shields, match.options]).toEqual([2, ['primary:red-1', 'pass']]);
  },
  'recovers none for a defender that destroys itself after the attack': () =>
    expect(
      attackWith('ig88a', { state: { shields: 1 }, initiative: 'blue', blue: [['syndicatethug r5p8', LAST_HULL]] })
        .use('card:r5p8', { dice: 'crit' })
        .offers('card:ig88a'),
    ).toBe(false),
});
