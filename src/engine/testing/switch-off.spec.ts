import { lukeSkywalker } from '../cards/pilots/index.js';
import { defendWith } from './combat.js';
import { isMissed } from './table.js';

const defend = () => defendWith('lukeskywalker', { roll: 'hit hit', defense: 'focus focus' });

describe('the switch-off check', () => {
  it('accepts a test that expects the card’s effect', () => {
    const test = () => expect(defend().choose('card:lukeskywalker').results('defense')).toBe('evade focus');
    expect(isMissed(lukeSkywalker, [test])).toBe(true);
  });

  it('rejects a test that takes the card’s option and expects what would be so anyway', () => {
    const test = () => expect(defend().choose('card:lukeskywalker').results('attack')).toBe('hit hit');
    test();
    expect(isMissed(lukeSkywalker, [test])).toBe(false);
  });

  it('rejects a test that crashes without the card', () => {
    const test = () => expect(defend().option('card:lukeskywalker').label.length).toBeGreaterThan(0);
    test();
    expect(isMissed(lukeSkywalker, [test])).toBe(false);
  });
});
