import { STRESSED } from '../../../testing/cards/states.js';
import { flownBy, flyWith, testCard } from '../../../testing/index.js';
import { edrioTwoTubes } from './edrio-two-tubes.js';

testCard(edrioTwoTubes, {
  'acts before moving if he has a focus token': () => {
    const match = flyWith('edriotwotubes', '1-straight', { state: { tokens: { focus: 1 } }, range: 3 }).use(
      'card:edriotwotubes',
    );
    expect([match.options.includes('target-lock:blue-1'), flownBy(match)]).toEqual([true, []]);
  },
  'does not without one': () =>
    expect(flyWith('edriotwotubes', '1-straight', { state: STRESSED }).offers('card:edriotwotubes')).toBe(false),
});
