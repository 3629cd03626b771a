import { attackWith, fireLocked, tableWith, testCard } from '../../../testing/index.js';
import { deadeye } from './deadeye.js';

testCard(deadeye, {
  'fires a torpedo with a focus token': () => {
    const match = attackWith('redsquadronveteran deadeye protontorpedoes', {
      weapon: 'protontorpedoes',
      state: { tokens: { focus: 1 } },
    });
    expect(match.events('token-removed', { token: 'focus', spent: true })).toHaveLength(1);
  },
  'leaves the choice of token, and does not make a focus token reroll': () => {
    const match = fireLocked('redsquadronveteran deadeye protontorpedoes', { state: { tokens: { focus: 1 } } });
    expect(match.options).toEqual(['target-lock:red-1', 'focus:red-1']);
    expect(match.choose('target-lock:red-1').options).toEqual(['focus', 'pass']);
  },
  '[FAQ: Deadeye] is for small ships only': () =>
    expect(() => tableWith('contractedscout deadeye')).toThrow(/Deadeye.*small/i),
});
