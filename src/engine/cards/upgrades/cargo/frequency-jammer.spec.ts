import { flyHuge, GR75, testCard, tieAt } from '../../../testing/index.js';
import { frequencyJammer } from './frequency-jammer.js';

testCard(frequencyJammer, {
  'stresses a neighbour too': () => {
    expect(
      flyHuge(`${GR75} frequencyjammer`, '1-straight', { blue: [tieAt(650, 200), tieAt(750, 200)] })
        .use('jam:blue-1')
        .gained('blue-2', 'stress'),
    ).toBe(1);
  },
  'spares a ship farther from the target': () =>
    expect(
      flyHuge(`${GR75} frequencyjammer`, '1-straight', { blue: [tieAt(650, 200), tieAt(850, 200)] })
        .use('jam:blue-1')
        .gained('blue-2', 'stress'),
    ).toBe(0),
});
