import { dealDamage } from '../../testing/cards/damage.js';
import { testCard } from '../../testing/index.js';
import { minorExplosion } from './minor-explosion.js';

testCard(minorExplosion, {
  'does one more damage on a hit, then turns down': () => {
    expect(dealDamage('minor-explosion', { deck: 'core', after: 'hit' }).blue.damage).toEqual([
      { faceUp: false },
      { faceUp: false },
    ]);
    expect(dealDamage('minor-explosion', { deck: 'core', after: 'crit' }).blue.damage).toEqual([{ faceUp: false }]);
  },
});
