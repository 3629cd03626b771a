import { conditionsOn, tableWith, testCard } from '../../../testing/index.js';
import { targetingScrambler } from './targeting-scrambler.js';

const scrambler = (range: number) => tableWith('bluesquadronpilot targetingscrambler', { phase: 'planning', range });

testCard(targetingScrambler, {
  'disables the ship’s weapons to scramble another': () => {
    const match = scrambler(3).use('card:targetingscrambler:blue-1');
    expect([conditionsOn(match, 'blue-1'), match.red.tokens]).toEqual([['scrambled'], { 'weapons-disabled': 1 }]);
  },
  'does not reach beyond Range 3': () => expect(scrambler(4).decision.kind).toBe('dial'),
});
