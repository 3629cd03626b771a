import { flyHuge, GR75, testCard, tieAt } from '../../../testing/index.js';
import { slicerTools } from './slicer-tools.js';

testCard(slicerTools, {
  'damages stressed ships only': () => {
    const start = (stress) =>
      flyHuge(`${GR75} slicertools`, '1-straight', { blue: [tieAt(650, 200, 0, { tokens: { stress } })] });
    expect([
      start(2).use('card:slicertools:blue-1').suffered('blue-1'),
      start(0).offers('card:slicertools:blue-1'),
    ]).toEqual([1, false]);
  },
});
