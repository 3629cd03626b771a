import { attackWith, ON_THE_TAIL, testCard } from '../../../testing/index.js';
import { backdraft } from './backdraft.js';

testCard(backdraft, {
  'adds a crit to the rear': () =>
    expect(
      attackWith('backdraft specialopstraining', { blue: ON_THE_TAIL }).use('card:backdraft').results('attack'),
    ).toBe('blank blank crit'),
  'adds none ahead': () => expect(attackWith('backdraft').offers('card:backdraft')).toBe(false),
});
