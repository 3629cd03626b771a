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
});
