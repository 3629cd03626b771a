import { attackWith, defendWith, testCard } from '../../../testing/index.js';
import { sunnyBounder } from './sunny-bounder.js';

testCard(sunnyBounder, {
  'adds a matching result, once in a round': () => {
    const match = defendWith('sunnybounder', { blue: ['omicrongrouppilot'], defense: 'evade evade evade' }).use(
      'card:sunnybounder',
    );
    expect(match.results('defense')).toBe('evade evade evade evade');
    expect(match.attack({ roll: 'hit hit' }).offers('card:sunnybounder')).toBe(false);
  },
  'waits for a reroll to make them match': () => {
    const match = attackWith('sunnybounder', { state: { locks: ['blue-1'] }, roll: 'hit blank' });
    expect(match.options).not.toContain('card:sunnybounder');
    expect(match.use('target-lock', { dice: 'hit' }).choose('card:sunnybounder').results('attack')).toBe('hit hit hit');
  },
});
