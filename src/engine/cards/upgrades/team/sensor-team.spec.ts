import { cr90, flyHuge, testCard, tieAt } from '../../../testing/index.js';
import { sensorTeam } from './sensor-team.js';

testCard(sensorTeam, {
  '[Later: Range 4-5] locks at Range 5 and no farther': () => {
    expect(
      [950, 1050].map((x) =>
        flyHuge(cr90('sensorteam'), '2-straight', { blue: [tieAt(x, 200)] }).offers('target-lock:blue-1'),
      ),
    ).toEqual([true, false]);
  },
});
