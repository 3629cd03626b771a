import { attackWith, fireLocked, testCard } from '../../../testing/index.js';
import { accuracyCorrector } from './accuracy-corrector.js';

const corrected = () =>
  attackWith('bluesquadronpilot accuracycorrector', { roll: 'crit', state: { locks: ['blue-1'] } });

testCard(accuracyCorrector, {
  'leaves two hits that cannot be modified': () => {
    const match = corrected().choose('card:accuracycorrector');
    expect([match.results('attack'), match.suffered('blue-1')]).toEqual(['hit hit', 2]);
  },
  'can leave none': () => expect(corrected().choose('card:accuracycorrector:cancel').suffered('blue-1')).toBe(0),
  'works on each half of a double attack': () => {
    const match = fireLocked('lothalrebel accuracycorrector twinlaserturret');
    expect(match.choose('card:accuracycorrector').choose('card:accuracycorrector').suffered('blue-1')).toBe(2);
  },
});
