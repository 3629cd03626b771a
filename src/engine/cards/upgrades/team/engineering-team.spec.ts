import { cr90, flyHuge, testCard } from '../../../testing/index.js';
import { engineeringTeam } from './engineering-team.js';

testCard(engineeringTeam, {
  'adds energy to a straight only': () => {
    expect(
      (['3-straight', '2-bank-left'] as const).map(
        (move) => flyHuge(cr90('engineeringteam'), move, { state: { energy: 0 } }).to('combat').red.energy,
      ),
    ).toEqual([3, 2]);
  },
});
