import { dropMine } from '../../../testing/cards/bombs.js';
import { tableWith, testCard } from '../../../testing/index.js';
import { connerNet } from './conner-net.js';

testCard(connerNet, {
  'does a damage, gives two ion tokens and costs the action': () => {
    const match = dropMine('connernet');
    expect([match.suffered('blue-1'), match.gained('blue-1', 'ion'), match.offers('focus', 'blue-1')]).toEqual([
      1,
      2,
      false,
    ]);
  },
  'leaves no ion tokens on a ship that meets it on its ion maneuver': () => {
    const pieces = [{ kind: 'conner-net', pose: { x: 450, y: 400, heading: 0 } }];
    const match = tableWith('rookiepilot', { phase: 'planning', pieces, state: { tokens: { ion: 1 } } })
      .fly()
      .to('combat');
    expect([match.suffered('red-1'), match.red.tokens]).toEqual([1, {}]);
  },
});
