import { attackWith, diceCount, flyWith, table, testCard } from '../../../testing/index.js';
import { captainYorr } from './captain-yorr.js';

const turning = (stress: number, x = 600) =>
  table({
    phase: 'planning',
    red: ['academypilot', ['captainyorr', { at: [x, 420], tokens: { stress } }]],
    blue: ['rookiepilot'],
  }).fly('3-koiogran');

testCard(captainYorr, {
  'takes a friend’s stress, so that it can act': () => {
    const match = turning(2).choose('card:captainyorr');
    expect([match.red.tokens.stress, match.ship('red-2').tokens.stress, match.options[0]]).toEqual([
      undefined,
      3,
      'focus',
    ]);
  },
  'may leave it be': () => expect(turning(0).choose('pass').red.tokens.stress).toBe(1),
  'cannot with three of his own, or beyond Range 2': () => {
    expect([turning(3).offers('card:captainyorr'), turning(0, 800).offers('card:captainyorr')]).toEqual([false, false]);
  },
  '[FAQ: Captain Yorr] spoils a cost by taking its stress': () => {
    const match = attackWith('zetaleader', { wingmen: ['captainyorr'] })
      .use('card:zetaleader')
      .choose('card:captainyorr');
    expect([diceCount(match, 'attack'), match.gained('red-2', 'stress')]).toEqual([2, 1]);
  },
  '[FAQ: Captain Yorr] leaves Soontir Fel without his focus': () => {
    const match = flyWith('soontirfel', '3-koiogran', { wingmen: [['captainyorr', { at: [600, 340] }]] }).use(
      'card:captainyorr',
    );
    expect([match.offers('card:soontirfel'), match.gained('red-2', 'stress')]).toEqual([false, 1]);
  },
  '[FAQ: Captain Yorr] takes the stress of Push the Limit after its action is done': () => {
    const match = flyWith('blacksquadronpilot pushthelimit', '2-straight', {
      wingmen: [['captainyorr', { at: [600, 340] }]],
    });
    match.use('focus', { ship: 'red-1' }).choose('card:pushthelimit').choose('evade').choose('card:captainyorr');
    expect([match.red.tokens, match.gained('red-2', 'stress')]).toEqual([{ focus: 1, evade: 1 }, 1]);
  },
});
