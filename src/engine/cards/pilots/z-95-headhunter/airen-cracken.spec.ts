import { actionsOf, attackWith, testCard } from '../../../testing/index.js';
import { airenCracken } from './airen-cracken.js';

const leading = (stress: number) => attackWith('airencracken', { wingmen: [['rookiepilot', { tokens: { stress } }]] });

testCard(airenCracken, {
  'gives a friend an action': () =>
    expect(actionsOf(leading(0).use('card:airencracken:red-2').choose('focus'), 'red-2')).toEqual(['focus']),
  'cannot to a stressed one': () => expect(leading(1).offers('card:airencracken:red-2')).toBe(false),
});
