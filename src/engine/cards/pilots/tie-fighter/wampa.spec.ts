import { attackWith, testCard } from '../../../testing/index.js';
import { wampa } from './wampa.js';

testCard(wampa, {
  '[FAQ: Wampa] trades a crit for a card under the shields, whatever the evades': () => {
    const match = attackWith('wampa', { blue: ['rookiepilot'], roll: 'crit hit', defense: 'evade evade' }).use(
      'card:wampa',
    );
    expect([match.blue.shields, match.events('damage-card-dealt', { faceUp: false }).length]).toEqual([2, 1]);
  },
  '[FAQ: Wampa] deals nothing without a crit': () =>
    expect(attackWith('wampa', { roll: 'hit' }).use('card:wampa').events('damage-card-dealt')).toEqual([]),
});
