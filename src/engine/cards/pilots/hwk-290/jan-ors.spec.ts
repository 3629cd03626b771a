import { attackWith, diceCount, fireLocked, rollSizes, testCard } from '../../../testing/index.js';
import { janOrs } from './jan-ors.js';

const spotting = (stress: number) => attackWith('rookiepilot', { wingmen: [['janors', { tokens: { stress } }]] });

testCard(janOrs, {
  'takes stress to give a friend a die': () => {
    const match = spotting(0).choose('card:janors');
    expect([diceCount(match, 'attack'), match.gained('red-2', 'stress')]).toEqual([4, 1]);
  },
  'cannot while stressed': () => expect(spotting(1).offers('card:janors')).toBe(false),
  '[FAQ: Jan Ors] adds her die to one half of a double attack': () =>
    expect(
      rollSizes(
        fireLocked('banditsquadronpilot clustermissiles', { wingmen: ['janors'] })
          .use('card:janors')
          .finishAttack(),
        'attack',
      ),
    ).toEqual([4, 3]),
  '[FAQ: Jan Ors] and not to Gunner’s attack as well': () =>
    expect(
      rollSizes(
        attackWith('outerrimsmuggler gunner', { wingmen: ['janors'] })
          .use('card:janors')
          .use('card:gunner')
          .attack(),
        'attack',
      ),
    ).toEqual([3, 2]),
});
