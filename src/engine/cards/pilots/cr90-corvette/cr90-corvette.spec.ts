import { cr90, diceCount, epic, testCard, tieAt } from '../../../testing/index.js';
import { cr90Corvette } from './cr90-corvette.js';

testCard(cr90Corvette, {
  'buys a die': () => {
    const match = epic(cr90(), { blue: [tieAt(750, 320)] })
      .attack()
      .use('card:cr90corvettefore');
    expect([diceCount(match, 'attack'), match.red.energy]).toEqual([5, 4]);
  },
  'not once crippled': () => {
    expect(
      epic(cr90(), { blue: [tieAt(750, 320)], state: { sections: [{ id: 'fore', crippled: true }] } })
        .attack()
        .offers('card:cr90corvettefore'),
    ).toBe(false);
  },
});
