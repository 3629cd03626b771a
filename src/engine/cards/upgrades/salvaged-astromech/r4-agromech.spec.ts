import { attackWith, defendWith, testCard } from '../../../testing/index.js';
import { r4Agromech } from './r4-agromech.js';

const FOCUSED = { state: { tokens: { focus: 1 } }, roll: 'focus' };

testCard(r4Agromech, {
  'locks on spending a focus, in time to use the lock': () =>
    expect(attackWith('syndicatethug r4agromech', FOCUSED).choose('focus').choose('card:r4agromech').options).toContain(
      'target-lock',
    ),
  'not when defending': () =>
    expect(
      defendWith('syndicatethug r4agromech', FOCUSED).use('focus', { ship: 'red-1' }).offers('card:r4agromech'),
    ).toBe(false),
});
