import { conditionsOn, table, testCard } from '../../../testing/index.js';
import { thweek } from './thweek.js';

testCard(thweek, {
  'marks an enemy before forces are placed': () =>
    expect(
      conditionsOn(table({ phase: 'setup', red: ['thweek'] }).use('card:thweek:blue-1:mimicked'), 'blue-1'),
    ).toEqual(['mimicked']),
  'marks nobody when declined': () => {
    const match = table({ phase: 'setup', red: ['thweek'] });
    expect(match.offers('card:thweek:blue-1:mimicked')).toBe(true);
    expect(conditionsOn(match.choose('pass').fly(), 'blue-1')).toEqual([]);
  },
});
