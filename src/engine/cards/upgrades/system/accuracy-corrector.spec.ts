import { damagedBy } from '../../../testing/cards/states.js';
import { attackWith, fireLocked, testCard } from '../../../testing/index.js';
import { accuracyCorrector } from './accuracy-corrector.js';

const corrected = () =>
  attackWith('bluesquadronpilot accuracycorrector', { roll: 'crit', state: { locks: ['blue-1'] } });

testCard(accuracyCorrector, {
  '[FAQ: Accuracy Corrector] leaves two hits that cannot be modified': () => {
    const match = corrected().choose('card:accuracycorrector');
    expect([match.results('attack'), match.suffered('blue-1')]).toEqual(['hit hit', 2]);
  },
  '[FAQ: Accuracy Corrector] can leave none': () =>
    expect(corrected().choose('card:accuracycorrector:cancel').suffered('blue-1')).toBe(0),
  'works on each half of a double attack': () => {
    const match = fireLocked('lothalrebel accuracycorrector twinlaserturret');
    expect(match.choose('card:accuracycorrector').choose('card:accuracycorrector').suffered('blue-1')).toBe(2);
  },
  '[FAQ: Accuracy Corrector] adds hits that an Ion Cannon still cancels': () => {
    const match = attackWith('bluesquadronpilot accuracycorrector ioncannon', { weapon: 'ioncannon' }).use(
      'card:accuracycorrector',
    );
    expect([match.suffered('blue-1'), match.gained('blue-1', 'ion')]).toEqual([1, 1]);
  },
  '[FAQ: Accuracy Corrector] with no hits added, it is still an attack': () =>
    expect(
      attackWith('lothalrebel accuracycorrector tactician')
        .use('card:accuracycorrector:cancel')
        .gained('blue-1', 'stress'),
    ).toBe(1),
  '[FAQ: Accuracy Corrector] gives two hits to a blinded pilot who rolled nothing': () =>
    expect(
      attackWith('bluesquadronpilot accuracycorrector', { deck: 'core', state: damagedBy('blinded-pilot') })
        .use('card:accuracycorrector')
        .suffered('blue-1'),
    ).toBe(2),
});
