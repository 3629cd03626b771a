import { FOCUSED } from '../../../testing/cards/states.js';
import { attackWith, defendWith, testCard } from '../../../testing/index.js';
import { poeDameron } from './poe-dameron.js';

testCard(poeDameron, {
  'changes one result and keeps the token': () => {
    const match = attackWith('poedameron', { state: FOCUSED, roll: 'focus focus' }).choose('card:poedameron');
    expect([match.results('attack'), match.red.tokens]).toEqual(['hit focus blank', { focus: 1 }]);
  },
  'defends too, on either card': () =>
    expect(
      defendWith('poedameron-swx57', { state: FOCUSED, defense: 'focus' })
        .use('card:poedameron-swx57')
        .results('defense'),
    ).toBe('evade blank'),
  'needs the token': () => expect(attackWith('poedameron', { roll: 'focus' }).offers('card:poedameron')).toBe(false),
});
