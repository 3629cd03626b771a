import { tableWith, testCard } from '../../../testing/index.js';
import { heraSyndullaCrew } from './hera-syndulla.js';

testCard(heraSyndullaCrew, {
  'flies a red maneuver while stressed': () => {
    const match = tableWith('lothalrebel herasyndulla', { phase: 'planning', state: { tokens: { stress: 1 } } })
      .fly('1-turn-left')
      .to('combat');
    expect(match.events('ship-moved', { ship: 'red-1' })).toMatchObject([
      { maneuver: '1-turn-left', difficulty: 'red' },
    ]);
  },
});
