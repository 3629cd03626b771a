import { attackWith, diceCount, testCard } from '../../../testing/index.js';
import { janOrs } from './jan-ors.js';

const spotting = (stress: number) => attackWith('rookiepilot', { wingmen: [['janors', { tokens: { stress } }]] });

testCard(janOrs, {
  'takes stress to give a friend a die': () => {
    const match = spotting(0).choose('card:janors');
    expect([diceCount(match, 'attack'), match.gained('red-2', 'stress')]).toEqual([4, 1]);
  },
  'cannot while stressed': () => expect(spotting(1).offers('card:janors')).toBe(false),
});
