import { attackWith, fireLocked, testCard } from '../../../testing/index.js';
import { heavyLaserCannon } from './heavy-laser-cannon.js';

testCard(heavyLaserCannon, {
  '[FAQ: Heavy Laser Cannon] turns rolled crits into hits': () =>
    expect(
      attackWith('bluesquadronpilot heavylasercannon', { weapon: 'heavylasercannon', roll: 'crit crit' }).results(
        'attack',
      ),
    ).toBe('hit hit blank blank'),
  '[FAQ: Heavy Laser Cannon] keeps a rerolled crit': () => {
    const match = fireLocked('bluesquadronpilot heavylasercannon').use('target-lock', { input: [0], dice: 'crit' });
    expect(match.results('attack')).toBe('crit blank blank blank');
  },
});
