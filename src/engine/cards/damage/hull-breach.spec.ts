import { epic, GR75, strafe, testCard } from '../../testing/index.js';
import { hullBreach } from './hull-breach.js';

testCard(hullBreach, {
  'switches an upgrade off until it is repaired': () => {
    const match = strafe(
      epic(`${GR75} brighthope`, { state: { shields: 0 }, damageCards: ['hull-breach'] }),
      'crit',
    ).finishAttack();
    expect(match.red).toMatchObject({ maxEnergy: 4, energy: 4, damage: [{ covers: 'brighthope' }] });
    expect(match.fly('4-straight').use('card:hull-breach').red).toMatchObject({ maxEnergy: 6, energy: 2 });
  },
});
