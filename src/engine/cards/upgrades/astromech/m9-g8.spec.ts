import { LOCKED } from '../../../testing/cards/states.js';
import { defendWith, flyWith, tableWith, testCard } from '../../../testing/index.js';
import { m9g8 } from './m9-g8.js';

testCard(m9g8, {
  'makes a locked enemy reroll, before it modifies its dice': () =>
    expect(defendWith('rookiepilot m9g8', { state: LOCKED, roll: 'hit' }).use('card:m9g8').results('attack')).toBe(
      'blank blank',
    ),
  'locks a friend, and rerolls for it': () => {
    const match = tableWith('rookiepilot m9g8', { phase: 'planning', wingmen: ['talasquadronpilot'] }).fly();
    match.use('target-lock:red-2').attack({ by: 'red-2' }).use('card:m9g8', { dice: 'hit' });
    expect(match.results('attack')).toBe('hit blank');
  },
  'needs the lock': () => expect(defendWith('rookiepilot m9g8', { roll: 'hit' }).offers('card:m9g8')).toBe(false),
  '[FAQ: M9-G8] is the one that rerolls, so it works on a Snap Shot': () => {
    const match = flyWith('rookiepilot m9g8', '1-straight', {
      state: LOCKED,
      blue: [['greensquadronpilot snapshot', { at: [450, 470] }]],
    });
    match.use('card:snapshot').attack({ by: 'blue-1', weapon: 'snapshot', roll: 'hit' }).use('card:m9g8');
    expect(match.events('dice-modified')).toMatchObject([{ ship: 'red-1', change: 'reroll' }]);
  },
});
