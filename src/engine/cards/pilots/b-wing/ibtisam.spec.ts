import { STRESSED } from '../../../testing/cards/states.js';
import { attackWith, defendWith, testCard } from '../../../testing/index.js';
import { ibtisam } from './ibtisam.js';

testCard(ibtisam, {
  'rerolls a die while stressed': () =>
    expect(defendWith('ibtisam', { state: STRESSED }).use('card:ibtisam', { dice: 'evade' }).results('defense')).toBe(
      'evade',
    ),
  'does not otherwise': () => expect(attackWith('ibtisam').offers('card:ibtisam')).toBe(false),
});
