import { conditionsOn, tableWith, testCard } from '../../../testing/index.js';
import { kyloRenCrew } from './kylo-ren.js';

testCard(kyloRenCrew, {
  'shows the dark side to an enemy at Range 1-3': () => {
    const match = tableWith('omicrongrouppilot kyloren', { phase: 'planning' }).fly().use('card:kyloren:blue-1');
    expect(conditionsOn(match, 'blue-1')).toEqual(['illshowyouthedarkside']);
  },
  'and to none beyond': () =>
    expect(
      tableWith('omicrongrouppilot kyloren', { phase: 'planning', range: 6, state: { at: [100, 100] } })
        .fly()
        .offers('card:kyloren:blue-1'),
    ).toBe(false),
});
