import { tableWith, testCard } from '../../../testing/index.js';
import { lieutenantColzet } from './lieutenant-colzet.js';

testCard(lieutenantColzet, {
  'spends a lock to turn a card up': () => {
    const match = tableWith('lieutenantcolzet', {
      state: { locks: ['blue-1'] },
      blue: [['omicrongrouppilot', { hull: 4 }]],
    }).use('card:lieutenantcolzet:blue-1');
    expect([
      match.events('lock-removed', { spent: true }).length,
      match.events('damage-card-flipped', { faceUp: true }).length,
    ]).toEqual([1, 1]);
  },
  'needs the lock': () =>
    expect(
      tableWith('lieutenantcolzet', { blue: [['academypilot', { hull: 2 }]] }).offers('card:lieutenantcolzet:blue-1'),
    ).toBe(false),
});
