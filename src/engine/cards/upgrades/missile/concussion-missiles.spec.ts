import { fireLocked, testCard } from '../../../testing/index.js';
import { concussionMissiles } from './concussion-missiles.js';

testCard(concussionMissiles, {
  'turn a blank into a hit': () =>
    expect(fireLocked('banditsquadronpilot concussionmissiles').use('card:concussionmissiles').results('attack')).toBe(
      'hit blank blank blank',
    ),
  'need a blank': () =>
    expect(
      fireLocked('banditsquadronpilot concussionmissiles', { roll: 'focus focus focus focus' }).offers(
        'card:concussionmissiles',
      ),
    ).toBe(false),
});
