import { destroyHoundsTooth } from '../../../testing/cards/docking.js';
import { flyWith, testCard } from '../../../testing/index.js';
import { houndsTooth } from './hounds-tooth.js';

testCard(houndsTooth, {
  'sends out the Pup from either end, for nothing, unable to attack': () => {
    const match = destroyHoundsTooth().use('card:houndstooth').choose('front:1-straight');
    expect(match.view.ships.map(({ id }) => id)).toContain('red-2');
    expect(match.ship('red-2')).toMatchObject({ pilot: 'nashtahpuppilot', points: 0, pose: { y: 380 }, damage: [] });
    expect([match.offers('primary:blue-1'), match.state.result]).toEqual([false, null]);
  },
  'not on fleeing': () =>
    expect(
      flyWith('trandoshanslaver houndstooth', '4-straight', { state: { at: [800, 800] } }).offers('card:houndstooth'),
    ).toBe(false),
});
