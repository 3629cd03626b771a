import { STRESSED } from '../../../testing/cards/states.js';
import { type Skirmish, table, testCard } from '../../../testing/index.js';
import { sawGerrera } from './saw-gerrera.js';

testCard(sawGerrera, {
  'gives a reroll to a friend that is stressed or damaged': () => {
    const helps = (state: Skirmish['state']) =>
      table({ red: [['rookiepilot', state ?? {}], 'sawgerrera'] })
        .attack()
        .options.includes('card:sawgerrera');
    expect([STRESSED, { hull: 2 }, { shields: 0 }].map(helps)).toEqual([true, true, false]);
  },
});
