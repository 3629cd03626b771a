import { epic, GR75, testCard } from '../../../testing/index.js';
import { combatRetrofit } from './combat-retrofit.js';

testCard(combatRetrofit, {
  'adds hull and a shield': () => {
    expect(epic(`${GR75} combatretrofit`).red).toMatchObject({ hull: 10, shields: 5 });
  },
});
