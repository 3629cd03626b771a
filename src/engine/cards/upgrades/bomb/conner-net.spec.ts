import { dropMine } from '../../../testing/cards/bombs.js';
import { flownBy, flyWith, tableWith, testCard } from '../../../testing/index.js';
import { connerNet } from './conner-net.js';

testCard(connerNet, {
  '[Rule: Conner net token] does a damage, gives two ion tokens and costs the action': () => {
    const match = dropMine('connernet');
    expect([match.suffered('blue-1'), match.gained('blue-1', 'ion'), match.offers('focus', 'blue-1')]).toEqual([
      1,
      2,
      false,
    ]);
  },
  '[FAQ: Conner Net] leaves no ion tokens on a ship that meets it on its ion maneuver': () => {
    const pieces = [{ kind: 'conner-net', pose: { x: 450, y: 400, heading: 0 } }];
    const match = tableWith('rookiepilot', { phase: 'planning', pieces, state: { tokens: { ion: 1 } } })
      .fly()
      .to('combat');
    expect([match.suffered('red-1'), match.red.tokens]).toEqual([1, {}]);
  },
  '[FAQ: Conner Net] a ship that it lands on before activating flies its dial, and loses its action': () => {
    const match = flyWith('wardensquadronpilot connernet', '1-straight', {
      blue: [['wedgeantilles', { at: [450, 250, 90] }]],
      dials: { 'blue-1': '3-straight' },
    }).use('card:connernet');
    expect([match.offers('focus', 'blue-1'), flownBy(match, 'blue-1'), match.blue.tokens.ion]).toEqual([
      false,
      ['white 3-straight'],
      2,
    ]);
  },
  '[FAQ: Conner Net] one that has activated drifts next round, and keeps that action': () => {
    const match = flyWith('wardensquadronpilot connernet', '1-straight', {
      blue: [['academypilot', { at: [330, 260, 90] }]],
    })
      .use('card:connernet')
      .to('planning')
      .fly();
    expect([match.offers('focus', 'blue-1'), flownBy(match, 'blue-1')]).toEqual([
      true,
      ['green 2-straight', 'white 1-straight'],
    ]);
  },
});
