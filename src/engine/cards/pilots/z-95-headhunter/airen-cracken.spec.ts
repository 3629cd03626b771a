import { actionsOf, attackWith, choicesFor, testCard } from '../../../testing/index.js';
import { airenCracken } from './airen-cracken.js';

const leading = (stress: number) => attackWith('airencracken', { wingmen: [['rookiepilot', { tokens: { stress } }]] });

testCard(airenCracken, {
  'gives a friend an action': () =>
    expect(actionsOf(leading(0).use('card:airencracken:red-2').choose('focus'), 'red-2')).toEqual(['focus']),
  'cannot to a stressed one': () => expect(leading(1).offers('card:airencracken:red-2')).toBe(false),
  '[FAQ: Airen Cracken] either friend may be picked, and one with no enemy in range has its other actions': () => {
    const match = attackWith('airencracken', {
      range: 3,
      wingmen: ['rookiepilot', ['rookiepilot', { at: [450, 180] }]],
    });
    expect(choicesFor(match, 'card:airencracken')).toEqual(['red-2', 'red-3']);
    expect(match.choose('card:airencracken:red-3').options).toEqual(['focus', 'pass']);
  },
});
