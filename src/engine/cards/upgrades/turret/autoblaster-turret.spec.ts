import { attackWith, tableWith, testCard } from '../../../testing/index.js';
import { autoblasterTurret } from './autoblaster-turret.js';

testCard(autoblasterTurret, {
  'has hits that cannot be canceled, but crits that can': () => {
    const match = attackWith('goldsquadronpilot autoblasterturret', {
      weapon: 'autoblasterturret',
      range: 1,
      roll: 'hit crit',
      defense: 'evade evade evade',
    });
    expect(match.events('results-compared')).toMatchObject([{ hits: 1, crits: 0 }]);
  },
  'does not reach Range 2': () =>
    expect(tableWith('goldsquadronpilot autoblasterturret').options).toEqual(['primary:blue-1', 'pass']),
});
