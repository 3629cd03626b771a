import { LAST_HULL, TWO_TIES } from '../../../testing/cards/states.js';
import { conditionsOn, fireLocked, testCard } from '../../../testing/index.js';
import { harpoonMissiles } from './harpoon-missiles.js';

testCard(harpoonMissiles, {
  'harpoon the ship that they hit, too late for their own crit': () => {
    const match = fireLocked('banditsquadronpilot harpoonmissiles', {
      roll: 'crit',
      blue: ['omicrongrouppilot'],
    }).finishAttack();
    expect([conditionsOn(match, 'blue-1'), match.red.locks]).toEqual([['harpooned'], ['blue-1']]);
  },
  'do not on a miss': () =>
    expect(conditionsOn(fireLocked('banditsquadronpilot harpoonmissiles').finishAttack(), 'blue-1')).toEqual([]),
  '[Reported: Harpooned!, assigning it] do not blow up a ship that they destroy': () =>
    expect(
      fireLocked('banditsquadronpilot harpoonmissiles', { roll: 'hit hit hit', blue: TWO_TIES })
        .finishAttack()
        .suffered('blue-2'),
    ).toBe(0),
  '[Rule: Simultaneous attack rule] harpoon a ship that is not destroyed until it has fired back': () =>
    expect(
      fireLocked('banditsquadronpilot harpoonmissiles', {
        roll: 'hit',
        blue: [['tempestsquadronpilot', LAST_HULL], 'academypilot'],
      })
        .to('end')
        .suffered('blue-2'),
    ).toBe(1),
});
