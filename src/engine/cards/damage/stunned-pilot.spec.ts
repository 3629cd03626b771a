import { DEBRIS_AHEAD, withDamage, withOriginalDamage } from '../../testing/cards/damage.js';
import { asteroidAt, PARKED, shuttleAt, testCard } from '../../testing/index.js';
import { originalStunnedPilot, stunnedPilot } from './stunned-pilot.js';

testCard(originalStunnedPilot, {
  '[FAQ: Stunned Pilot] hurts on landing on an obstacle, but not on flying through one': () => {
    const after = (dial) =>
      withOriginalDamage('stunned-pilot', { phase: 'planning', pieces: [DEBRIS_AHEAD] })
        .fly(dial)
        .to('combat')
        .suffered('red-1');
    expect([after('2-straight'), after('4-straight')]).toEqual([1, 0]);
  },
  '[FAQ: Stunned Pilot] adds to the obstacle’s own damage': () =>
    expect(
      withOriginalDamage('stunned-pilot', { phase: 'planning', pieces: [asteroidAt(450, 420)], dice: 'hit' })
        .fly('2-straight')
        .to('combat')
        .suffered('red-1'),
    ).toBe(2),
  '[FAQ: Stunned Pilot] hurts on running into a ship, but not on flying through one': () =>
    expect(
      (['2-straight', '4-straight'] as const).map((dial) =>
        withOriginalDamage('stunned-pilot', { phase: 'planning', blue: shuttleAt(450, 400) })
          .fly({ 'red-1': dial, ...PARKED })
          .to('combat')
          .suffered('red-1'),
      ),
    ).toEqual([1, 0]),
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
