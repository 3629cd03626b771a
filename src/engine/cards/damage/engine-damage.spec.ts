import { flyDamagedTransport } from '../../testing/cards/damage.js';
import { testCard } from '../../testing/index.js';
import { engineDamage } from './engine-damage.js';

testCard(engineDamage, {
  'costs the action at speed': () => {
    expect(
      ['3-straight', '4-straight'].map((move) => flyDamagedTransport('engine-damage', move).offers('recover')),
    ).toEqual([true, false]);
  },
});
