import { table, testCard } from '../../../testing/index.js';
import { adaptability } from './adaptability.js';

testCard(adaptability, {
  'changes skill by the side chosen on placing the ship': () =>
    expect(
      ['increase', 'decrease'].map(
        (face) => table({ phase: 'setup', red: ['wedgeantilles adaptability'] }).use(face).red.skill,
      ),
    ).toEqual([10, 8]),
});
