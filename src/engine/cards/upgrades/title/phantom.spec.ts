import { flyWithDockedShuttle, GHOST, PHANTOM, withDockedShuttle } from '../../../testing/cards/docking.js';
import { ON_THE_TAIL, table, testCard } from '../../../testing/index.js';
import { phantom } from './phantom.js';

testCard(phantom, {
  'lets the Ghost fire astern only while docked': () => {
    expect(withDockedShuttle(GHOST, PHANTOM, { blue: ON_THE_TAIL }).offers('primary:blue-1', 'red-1')).toBe(true);
    expect(table({ red: [GHOST, PHANTOM], blue: ON_THE_TAIL }).offers('primary:blue-1', 'red-1')).toBe(false);
  },
  'gives it a turret attack at the end of combat': () => {
    const match = withDockedShuttle(GHOST, PHANTOM).attack().use('card:phantom');
    expect(match.options).toEqual(['dorsalturret:blue-1']);
  },
  'leaves nothing behind when it deploys': () =>
    expect(flyWithDockedShuttle().use('card:ghost').choose('1-straight').red.effects).toEqual([]),
});
