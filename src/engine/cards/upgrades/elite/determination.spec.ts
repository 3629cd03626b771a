import { defendWith, testCard } from '../../../testing/index.js';
import { determination } from './determination.js';

const dealt = (card: string) =>
  defendWith('redsquadronveteran determination', { roll: 'crit', state: { shields: 0 }, damageCards: [card] });

testCard(determination, {
  'discards a Pilot card': () => expect(dealt('blinded-pilot').red.damage).toEqual([]),
  'keeps a Ship card': () => expect(dealt('weapons-failure').red.damage).toHaveLength(1),
});
