import { defendWith, testCard } from '../../../testing/index.js';
import { ezraBridger } from './ezra-bridger.js';

const dodging = (stress: number) =>
  defendWith('attackshuttle/ezrabridger', { range: 3, state: { tokens: { stress } }, defense: 'focus focus focus' });

testCard(ezraBridger, {
  'changes two focus results while stressed': () =>
    expect(dodging(1).use('card:ezrabridger').results('defense')).toBe('evade evade focus'),
  'does not otherwise': () => expect(dodging(0).offers('card:ezrabridger')).toBe(false),
});
