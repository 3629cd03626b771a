import { CROC, epic, testCard } from '../../../testing/index.js';
import { azmorigan } from './azmorigan.js';

testCard(azmorigan, {
  'swaps a team for one no dearer': () => {
    const start = () => epic(`${CROC} azmorigan sensorteam`);
    expect(start().use('card:azmorigan:sensorteam:gunneryteam').red).toMatchObject({
      energy: 3,
      upgrades: [{ xws: 'azmorigan' }, { xws: 'gunneryteam' }],
    });
    expect(start().offers('card:azmorigan:sensorteam:ordnanceexperts')).toBe(false);
  },
});
