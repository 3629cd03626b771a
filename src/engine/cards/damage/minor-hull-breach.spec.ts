import { withOriginalDamage } from '../../testing/cards/damage.js';
import { testCard } from '../../testing/index.js';
import { minorHullBreach } from './minor-hull-breach.js';

testCard(minorHullBreach, {
  'risks damage after a red maneuver only': () => {
    const after = (dial) =>
      withOriginalDamage('minor-hull-breach', { phase: 'planning', dice: 'hit' })
        .fly(dial)
        .to('combat')
        .suffered('red-1');
    expect([after('4-koiogran'), after('4-straight')]).toEqual([1, 0]);
  },
});
