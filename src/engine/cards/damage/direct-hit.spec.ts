import { dealDamage } from '../../testing/cards/damage.js';
import { cr90, epic, table, testCard } from '../../testing/index.js';
import { directHit, hugeDirectHit } from './direct-hit.js';

testCard(directHit, {
  'counts as two damage': () => expect(dealDamage('direct-hit').blue.hull).toBe(3),
  'destroys a ship with two hull left': () => {
    const match = table({ blue: [['academypilot', { hull: 2 }]], damageCards: ['direct-hit'] });
    expect(match.attack({ roll: 'crit' }).blue.status).toBe('destroyed');
  },
});

testCard(hugeDirectHit, {
  'counts twice, on its own section': () => {
    expect(
      epic(cr90(), { state: { damage: [{ faceUp: true, card: 'direct-hit' }] } }).red.sections?.map(({ hull }) => hull),
    ).toEqual([6, 8]);
  },
});
