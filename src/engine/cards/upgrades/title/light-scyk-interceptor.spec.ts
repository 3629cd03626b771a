import { defendWith, tableWith, testCard } from '../../../testing/index.js';
import { lightScyk } from './light-scyk-interceptor.js';

const SCYK = 'cartelspacer lightscykinterceptor';

testCard(lightScyk, {
  'is dealt every card face up': () =>
    expect(defendWith(SCYK, { roll: 'hit hit', damageCards: ['weapons-failure'] }).red.damage).toMatchObject([
      { faceUp: true },
    ]),
  'has green banks': () => {
    const match = tableWith(SCYK, { phase: 'planning' });
    expect(['3-bank-left', '2-turn-left'].map((id) => match.option(id, 'red-1').difficulty)).toEqual([
      'green',
      'white',
    ]);
  },
});
