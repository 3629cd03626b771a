import { FOCUSED } from '../../../testing/cards/states.js';
import { diceCount, fireLocked, testCard } from '../../../testing/index.js';
import { protonRockets } from './proton-rockets.js';

testCard(protonRockets, {
  'add dice for agility, and keep the focus token': () => {
    const match = fireLocked('banditsquadronpilot protonrockets', { range: 1, state: FOCUSED }).use(
      'card:protonrockets',
    );
    expect([diceCount(match, 'attack'), match.red.tokens]).toEqual([4, { focus: 1 }]);
  },
  'need a focus token': () =>
    expect(() => fireLocked('banditsquadronpilot protonrockets', { range: 1 })).toThrow('never offered'),
});
