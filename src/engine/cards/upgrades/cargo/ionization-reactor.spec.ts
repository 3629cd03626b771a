import { flyHuge, GR75, testCard, tieAt } from '../../../testing/index.js';
import { ionizationReactor } from './ionization-reactor.js';

testCard(ionizationReactor, {
  'hits ships at Range 1 once it holds five energy': () => {
    const start = (energy) =>
      flyHuge(`${GR75} ionizationreactor`, '1-straight', {
        blue: [tieAt(550, 200)],
        state: { upgrades: [{ xws: 'ionizationreactor', tokens: { energy } }] },
      });
    const match = start(5).use('card:ionizationreactor');
    expect([
      match.suffered('blue-1'),
      match.gained('blue-1', 'ion'),
      start(4).offers('card:ionizationreactor'),
    ]).toEqual([1, 1, false]);
  },
});
