import { flyDamagedTransport } from '../../testing/cards/damage.js';
import { testCard } from '../../testing/index.js';
import { reactorCowlRupture } from './reactor-cowl-rupture.js';

testCard(reactorCowlRupture, {
  'limits a recover': () => {
    expect(flyDamagedTransport('reactor-cowl-rupture', '4-straight', { shields: 0 }).use('recover').red).toMatchObject({
      shields: 2,
      energy: 0,
    });
  },
});
