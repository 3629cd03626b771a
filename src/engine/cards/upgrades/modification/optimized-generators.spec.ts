import { energyLog, flyHuge, GR75, testCard } from '../../../testing/index.js';
import { optimizedGenerators } from './optimized-generators.js';

testCard(optimizedGenerators, {
  'refunds two energy, once': () => {
    expect(
      energyLog(
        flyHuge(`${GR75} optimizedgenerators ionizationreactor`, '4-straight')
          .use('allocate:ionizationreactor', { input: 3 })
          .use('allocate:ionizationreactor', { input: 1 }),
      ),
    ).toEqual([-3, 2, -1]);
  },
});
