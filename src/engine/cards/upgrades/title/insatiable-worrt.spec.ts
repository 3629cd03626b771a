import { CROC, energyLog, flyHuge, testCard } from '../../../testing/index.js';
import { insatiableWorrt } from './insatiable-worrt.js';

testCard(insatiableWorrt, {
  'refills after a recover': () => {
    expect(energyLog(flyHuge(`${CROC} insatiableworrt`, '1-straight').use('recover'))).toEqual([-3, 3]);
  },
  'does not refill after another action': () =>
    expect(
      energyLog(flyHuge(`${CROC} insatiableworrt`, '1-straight', { state: { energy: 0 } }).use('reinforce:fore')),
    ).toHaveLength(1),
});
