import { attackWith, testCard } from '../../../testing/index.js';
import { overclockedR4 } from './overclocked-r4.js';

const FOCUSED = { state: { tokens: { focus: 1 } }, roll: 'focus' };

testCard(overclockedR4, {
  'buys the focus back for a stress, but not for this roll': () => {
    const match = attackWith('syndicatethug overclockedr4', FOCUSED).choose('focus').choose('card:overclockedr4');
    expect([match.red.tokens, match.decision.kind]).toEqual([{ focus: 1, stress: 1 }, 'attack']);
  },
});
