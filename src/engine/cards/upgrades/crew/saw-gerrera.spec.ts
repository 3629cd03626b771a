import { attackWith, testCard } from '../../../testing/index.js';
import { sawGerreraCrew } from './saw-gerrera.js';

testCard(sawGerreraCrew, {
  'suffers 1 damage to turn every focus result into a crit': () => {
    const match = attackWith('kashyyykdefender sawgerrera', { roll: 'focus focus', blue: ['omicrongrouppilot'] }).use(
      'card:sawgerrera',
    );
    expect([match.results('attack'), match.suffered('red-1')]).toEqual(['crit crit blank', 1]);
  },
  'needs one': () => expect(attackWith('kashyyykdefender sawgerrera').offers('card:sawgerrera')).toBe(false),
});
