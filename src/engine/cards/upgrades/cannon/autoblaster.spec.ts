import { attackWith, testCard } from '../../../testing/index.js';
import { autoblaster } from './autoblaster.js';

testCard(autoblaster, {
  'has hits that cannot be canceled, but crits that can': () => {
    const match = attackWith('bluesquadronpilot autoblaster', {
      weapon: 'autoblaster',
      range: 1,
      roll: 'hit hit crit',
      defense: 'evade evade evade',
    });
    expect(match.events('results-compared')).toMatchObject([{ hits: 2, crits: 0 }]);
  },
  'leaves the primary weapon as it is': () => {
    const match = attackWith('bluesquadronpilot autoblaster', {
      weapon: 'autoblaster',
      range: 1,
      weapon: 'primary',
      roll: 'hit',
      defense: 'evade',
    });
    expect(match.suffered('blue-1')).toBe(0);
  },
  '[FAQ: Autoblaster] gets its hits past added evades too': () => {
    const match = attackWith('bluesquadronpilot autoblaster', {
      weapon: 'autoblaster',
      range: 1,
      roll: 'hit hit',
      blue: [['outerrimsmuggler c3po', { tokens: { evade: 1 } }]],
    });
    match.use('card:c3po').use('evade');
    expect([match.results('defense'), match.suffered('blue-1')]).toEqual(['blank evade evade', 2]);
  },
});
