import { dealDamage } from '../../testing/cards/damage.js';
import { testCard } from '../../testing/index.js';
import { majorExplosion } from './major-explosion.js';

testCard(majorExplosion, {
  'does a critical damage on a hit, then turns down': () => {
    expect(dealDamage('major-explosion', { after: 'hit' }).blue.damage).toEqual([
      { faceUp: false },
      { faceUp: true, card: 'damaged-engine' },
    ]);
    expect(dealDamage('major-explosion', { after: 'crit' }).blue.damage).toEqual([{ faceUp: false }]);
  },
});
