import { defendWith, testCard } from '../../../testing/index.js';
import { reinforcedDeflectors } from './reinforced-deflectors.js';

const shieldsAfter = (roll: string) =>
  defendWith('omicrongrouppilot reinforceddeflectors', { roll, range: 1 }).red.shields;

testCard(reinforcedDeflectors, {
  'recover a shield after 3 damage': () => expect(shieldsAfter('hit hit crit')).toBe(3),
  'but not after 2': () => expect(shieldsAfter('hit hit')).toBe(3),
});
