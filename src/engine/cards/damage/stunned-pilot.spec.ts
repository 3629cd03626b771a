import { DEBRIS_AHEAD, withDamage, withOriginalDamage } from '../../testing/cards/damage.js';
import { testCard } from '../../testing/index.js';
import { originalStunnedPilot, stunnedPilot } from './stunned-pilot.js';

testCard(originalStunnedPilot, {
  'hurts on landing on an obstacle, but not on flying through one': () => {
    const after = (dial) =>
      withOriginalDamage('stunned-pilot', { phase: 'planning', pieces: [DEBRIS_AHEAD] })
        .fly(dial)
        .to('combat')
        .suffered('red-1');
    expect([after('2-straight'), after('4-straight')]).toEqual([1, 0]);
  },
});

testCard(stunnedPilot, {
  'hurts on landing on an obstacle, but not on flying through one': () => {
    const after = (dial) =>
      withDamage('stunned-pilot', { phase: 'planning', pieces: [DEBRIS_AHEAD] })
        .fly(dial)
        .to('combat')
        .suffered('red-1');
    expect([after('2-straight'), after('4-straight')]).toEqual([1, 0]);
  },
});
