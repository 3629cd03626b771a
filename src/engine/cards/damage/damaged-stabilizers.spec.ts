import { flyDamagedTransport } from '../../testing/cards/damage.js';
import { testCard } from '../../testing/index.js';
import { damagedStabilizers } from './damaged-stabilizers.js';

testCard(damagedStabilizers, {
  'hurts on a bank': () => {
    expect(
      ['1-bank-left', '1-straight'].map((move) =>
        flyDamagedTransport('damaged-stabilizers', move).to('combat').suffered('red-1'),
      ),
    ).toEqual([1, 0]);
  },
});
