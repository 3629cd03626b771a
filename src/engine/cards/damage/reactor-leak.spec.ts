import { flyDamagedTransport } from '../../testing/cards/damage.js';
import { testCard } from '../../testing/index.js';
import { reactorLeak } from './reactor-leak.js';

testCard(reactorLeak, {
  'costs an energy a maneuver': () => {
    expect(
      ['1-straight', '4-straight'].map(
        (move) => flyDamagedTransport('reactor-leak', move, { energy: 1 }).to('combat').red.energy,
      ),
    ).toEqual([3, 1]);
  },
});
