import { fireLocked, ON_THE_TAIL, testCard } from '../../../testing/index.js';
import { syncedTurret } from './synced-turret.js';

testCard(syncedTurret, {
  'rerolls up to the primary weapon value in arc, and keeps the lock': () => {
    const match = fireLocked('goldsquadronpilot syncedturret');
    expect(match.option('card:syncedturret')).toMatchObject({ input: { max: 2 } });
    expect(match.red.locks).toEqual(['blue-1']);
  },
  'rerolls nothing out of arc': () =>
    expect(fireLocked('goldsquadronpilot syncedturret', { blue: ON_THE_TAIL }).offers('card:syncedturret')).toBe(false),
});
