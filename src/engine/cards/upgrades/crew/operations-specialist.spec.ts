import { attackWith, testCard } from '../../../testing/index.js';
import { operationsSpecialist } from './operations-specialist.js';

const operations = (roll: string) =>
  attackWith('lothalrebel operationsspecialist', { by: 'red-2', wingmen: ['rookiepilot'], roll });

testCard(operationsSpecialist, {
  'hands out a focus token after a friend’s miss': () =>
    expect(operations('').use('card:operationsspecialist:red-1').red.tokens).toEqual({ focus: 1 }),
  'not after a hit': () => expect(operations('hit').offers('card:operationsspecialist:red-1')).toBe(false),
});
