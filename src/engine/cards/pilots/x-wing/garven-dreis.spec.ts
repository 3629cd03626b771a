import { damagedBy, FOCUSED } from '../../../testing/cards/states.js';
import { attackWith, flyWith, tableWith, testCard } from '../../../testing/index.js';
import { garvenDreis } from './garven-dreis.js';

testCard(garvenDreis, {
  '[FAQ: Garven Dreis] passes on a focus token, even one that changed nothing': () => {
    const match = attackWith('garvendreis', { state: { tokens: { focus: 1 } }, wingmen: ['rookiepilot'] });
    expect(match.choose('focus').choose('card:garvendreis:red-2').gained('red-2', 'focus')).toBe(1);
  },
  'does not pass on a lock': () =>
    expect(
      attackWith('garvendreis', { state: { locks: ['blue-1'] }, wingmen: ['rookiepilot'] })
        .choose('target-lock')
        .offers('card:garvendreis:red-2'),
    ).toBe(false),
  '[FAQ: Garven Dreis] gives a second token to a ship that has focused': () => {
    const match = flyWith('garvendreis', '1-straight', { range: 4, wingmen: ['rookiepilot'] })
      .use('focus', { ship: 'red-2' })
      .use('focus', { ship: 'red-1' });
    expect(match.attack().use('focus').use('card:garvendreis:red-2').ship('red-2').tokens).toEqual({ focus: 2 });
  },
  '[FAQ: Garven Dreis] spends one on an attack of no dice': () =>
    expect(
      attackWith('garvendreis', {
        deck: 'core',
        state: { ...damagedBy('blinded-pilot'), ...FOCUSED },
        wingmen: ['rookiepilot'],
      })
        .use('focus')
        .use('card:garvendreis:red-2')
        .gained('red-2', 'focus'),
    ).toBe(1),
  '[FAQ: Garven Dreis] passes on the token that R5-P9 takes, even at full shields': () => {
    const match = tableWith('garvendreis r5p9', { state: FOCUSED, wingmen: ['rookiepilot'] })
      .use('card:r5p9')
      .use('card:garvendreis:red-2');
    expect([match.gained('red-2', 'focus'), match.red.shields]).toEqual([1, 2]);
  },
});
