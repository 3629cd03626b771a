import { attackWith, testCard } from '../../../testing/index.js';
import { omegaAce } from './omega-ace.js';

testCard(omegaAce, {
  'spends a focus token and a lock for all crits': () =>
    expect(
      attackWith('omegaace', { state: { tokens: { focus: 1 }, locks: ['blue-1'] }, roll: 'hit' })
        .use('card:omegaace')
        .results('attack'),
    ).toBe('crit crit'),
  'needs both': () =>
    expect(attackWith('omegaace', { state: { tokens: { focus: 1 } } }).offers('card:omegaace')).toBe(false),
});
