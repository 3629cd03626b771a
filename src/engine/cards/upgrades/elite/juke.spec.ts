import { attackWith, testCard } from '../../../testing/index.js';
import { juke } from './juke.js';

testCard(juke, {
  'turns an evade into a focus result': () => {
    const match = attackWith('redsquadronveteran juke', { defense: 'evade', state: { tokens: { evade: 1 } } }).use(
      'card:juke',
    );
    expect(match.results('defense')).toBe('focus blank blank');
  },
  'needs an evade token': () =>
    expect(attackWith('redsquadronveteran juke', { defense: 'evade' }).offers('card:juke')).toBe(false),
  '[Reported: Reinforce and Juke] comes too early for the evade of a reinforce token': () => {
    const match = attackWith('redsquadronveteran juke', {
      state: { tokens: { evade: 1 } },
      blue: [['kashyyykdefender', { tokens: { 'reinforce-fore': 1 } }]],
    });
    expect([match.results('defense'), match.offers('card:juke')]).toEqual(['blank evade', false]);
  },
});
