import { flownBy, flyWith, testCard } from '../../../testing/index.js';
import { maneuveringFins } from './maneuvering-fins.js';

testCard(maneuveringFins, {
  'turns a turn into a bank': () =>
    expect(flownBy(flyWith('trandoshanslaver maneuveringfins', '2-turn-left').use('card:maneuveringfins'))).toEqual([
      'white 2-bank-left',
    ]),
  'and nothing else': () =>
    expect(flyWith('trandoshanslaver maneuveringfins', '2-bank-left').offers('card:maneuveringfins')).toBe(false),
});
