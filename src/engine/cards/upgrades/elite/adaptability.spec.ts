import { table, testCard } from '../../../testing/index.js';
import { adaptability } from './adaptability.js';

testCard(adaptability, {
  '[FAQ: Adaptability] changes skill by the side chosen on placing the ship': () =>
    expect(
      ['increase', 'decrease'].map(
        (face) => table({ phase: 'setup', red: ['wedgeantilles adaptability'] }).use(face).red.skill,
      ),
    ).toEqual([10, 8]),
  '[FAQ: Adaptability] its ship is placed at its printed skill': () => {
    const match = table({
      phase: 'setup',
      red: ['greensquadronpilot adaptability'],
      blue: ['obsidiansquadronpilot'],
    }).use('increase');
    expect([match.events('ship-placed').map(({ ship }) => ship), match.red.skill]).toEqual([['red-1'], 4]);
  },
});
