import { cr90, epic, testCard, tieAt } from '../../../testing/index.js';
import { gunneryTeam } from './gunnery-team.js';

const ABEAM = { blue: [tieAt(750, 320)] };

const NEAR = { blue: [tieAt(650, 320)] };

testCard(gunneryTeam, {
  'turns a blank for energy': () => {
    const match = epic(cr90('quadlasercannons gunneryteam'), NEAR)
      .attack({ weapon: 'quadlasercannons' })
      .use('card:gunneryteam');
    expect([match.results('attack'), match.red.energy]).toEqual(['hit blank blank', 4]);
  },
  'not for the primary weapon': () => {
    expect(epic(cr90('gunneryteam'), ABEAM).attack().offers('card:gunneryteam')).toBe(false);
  },
});
