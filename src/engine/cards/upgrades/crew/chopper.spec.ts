import { tableWith, testCard } from '../../../testing/index.js';
import { chopperCrew } from './chopper.js';

const chopper = (stress: number) =>
  tableWith('lothalrebel chopper', { phase: 'planning', state: { tokens: { stress } } })
    .fly()
    .use('focus', { ship: 'red-1' });

testCard(chopperCrew, {
  'acts while stressed, for 1 damage': () => expect(chopper(2).suffered('red-1')).toBe(1),
  'costs nothing otherwise': () => expect(chopper(0).suffered('red-1')).toBe(0),
});
