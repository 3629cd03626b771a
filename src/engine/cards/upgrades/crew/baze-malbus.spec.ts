import { TWO_TIES } from '../../../testing/cards/states.js';
import { attackWith, testCard } from '../../../testing/index.js';
import { bazeMalbus } from './baze-malbus.js';

testCard(bazeMalbus, {
  'attacks a different ship after a miss': () =>
    expect(attackWith('lothalrebel bazemalbus', { blue: TWO_TIES }).use('card:bazemalbus').options).toEqual([
      'primary:blue-2',
    ]),
  'needs one': () => expect(attackWith('lothalrebel bazemalbus').offers('card:bazemalbus')).toBe(false),
});
