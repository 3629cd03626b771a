import { defendWith, testCard } from '../../../testing/index.js';
import { lowhhrick } from './lowhhrick.js';

const escorting = (target: string) =>
  defendWith('lowhhrick', { target, state: { tokens: { 'reinforce-aft': 1 } }, wingmen: ['rookiepilot'] });

testCard(lowhhrick, {
  'spends his reinforce token on an evade for a friend': () => {
    const match = escorting('red-2').use('card:lowhhrick');
    expect([match.results('defense'), match.events('token-removed', { spent: true })]).toMatchObject([
      'blank blank evade',
      [{ ship: 'red-1' }],
    ]);
  },
  'cannot for himself': () => expect(escorting('red-1').offers('card:lowhhrick')).toBe(false),
});
