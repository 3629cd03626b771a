import { attackWith, testCard } from '../../../testing/index.js';
import { tenNumb } from './ten-numb.js';

testCard(tenNumb, {
  'gets one critical hit past any defense': () =>
    expect(
      attackWith('tennumb', { roll: 'crit crit hit', defense: 'evade evade evade' })
        .finishAttack()
        .events('results-compared'),
    ).toMatchObject([{ hits: 0, crits: 1 }]),
  '[FAQ: Ten Numb] and past an evade token': () =>
    expect(
      attackWith('tennumb', { roll: 'crit', blue: [['academypilot', { tokens: { evade: 1 } }]] })
        .use('evade')
        .suffered('blue-1'),
    ).toBe(1),
});
