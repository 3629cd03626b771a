import { tableWith, testCard } from '../../../testing/index.js';
import { kyloRensShuttle } from './kylo-rens-shuttle.js';

testCard(kyloRensShuttle, {
  'has the enemy choose who takes a stress': () => {
    const match = tableWith('starkillerbasepilot kylorensshuttle', {
      blue: ['rookiepilot', ['rookiepilot', { tokens: { stress: 1 } }]],
    });
    match.playUntil(() => match.decision.kind === 'choice');
    expect([match.decision.seat, match.choose('blue-2').ship('blue-2').tokens.stress, match.blue.tokens]).toEqual([
      1,
      2,
      {},
    ]);
  },
  'needs an unstressed enemy': () =>
    expect(
      tableWith('starkillerbasepilot kylorensshuttle', { blue: [['rookiepilot', { tokens: { stress: 1 } }]] })
        .to('planning')
        .gained('blue-1', 'stress'),
    ).toBe(0),
});
