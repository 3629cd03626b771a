import { isRepaired, withDamage } from '../../testing/cards/damage.js';
import { testCard } from '../../testing/index.js';
import { looseStabilizer } from './loose-stabilizer.js';

testCard(looseStabilizer, {
  'stresses after a white maneuver only': () => {
    const after = (dial) =>
      withDamage('loose-stabilizer', { phase: 'planning' }).fly(dial).to('combat').gained('red-1', 'stress');
    expect([after('3-straight'), after('2-straight')]).toEqual([1, 0]);
  },
  'is repaired by an action': () => expect(isRepaired('loose-stabilizer', '')).toBe(true),
});
