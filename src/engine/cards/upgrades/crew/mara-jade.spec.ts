import { tableWith, testCard } from '../../../testing/index.js';
import { maraJade } from './mara-jade.js';

testCard(maraJade, {
  'stresses calm enemies at Range 1': () => {
    const match = tableWith('patrolleader marajade', {
      range: 1,
      blue: ['academypilot', ['academypilot', { tokens: { stress: 1 } }], ['academypilot', { at: [300, 600] }]],
    }).to('planning');
    expect(match.view.ships.map(({ tokens }) => tokens.stress)).toEqual([undefined, 1, 1, undefined]);
  },
});
