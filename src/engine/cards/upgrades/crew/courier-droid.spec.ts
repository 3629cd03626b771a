import { table, testCard, type TestMatch } from '../../../testing/index.js';
import { courierDroid } from './courier-droid.js';

const placedOrder = (match: TestMatch) =>
  match
    .to('activation')
    .events('ship-placed')
    .map(({ ship }) => ship);

testCard(courierDroid, {
  'changes when the ship is placed, and no more': () => {
    const match = table({ phase: 'setup', red: ['rebeloperative courierdroid'] }).use('card:courierdroid:0');
    expect([placedOrder(match), match.red.skill]).toEqual([['red-1', 'blue-1'], 2]);
  },
});
