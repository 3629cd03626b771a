import { FOCUSED, LOCKED } from '../../../testing/cards/states.js';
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
  '[Later: Sunny Bounder, rerolling nothing] has her chance after a reroll of no dice': () =>
    expect(
      attackWith('sunnybounder', { state: { ...LOCKED, ...FOCUSED }, roll: 'hit focus' })
        .use('focus')
        .use('target-lock', { input: [] })
        .use('card:sunnybounder')
        .results('attack'),
    ).toBe('hit hit hit'),
  '[Later: Sunny Bounder and Heavy Laser Cannon] looks at the dice before the cannon changes them': () =>
    expect(
      ['hit hit hit crit', 'hit hit hit hit'].map((roll) =>
        attackWith('sunnybounder heavyscykinterceptor heavylasercannon', {
          weapon: 'heavylasercannon',
          roll,
        }).options.includes('card:sunnybounder'),
      ),
    ).toEqual([false, true]),
});
