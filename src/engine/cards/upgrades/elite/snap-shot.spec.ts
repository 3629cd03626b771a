import { tableWith, testCard } from '../../../testing/index.js';
import { snapShot } from './snap-shot.js';

const approach = (range: number) =>
  tableWith('greensquadronpilot snapshot', { phase: 'planning', range, state: { tokens: { focus: 1 } } }).fly({
    'red-1': '1-turn-left',
    'blue-1': '2-straight',
  });

testCard(snapShot, {
  'fires unmodified at a ship that has just moved': () => {
    const match = approach(2).use('card:snapshot').attack({ weapon: 'snapshot', roll: 'hit focus' });
    expect([match.state.phase, match.suffered('blue-1'), match.red.tokens]).toEqual(['activation', 1, { focus: 1 }]);
  },
  'can destroy it before its action': () => {
    const match = tableWith('greensquadronpilot snapshot', {
      phase: 'planning',
      range: 2,
      blue: [
        ['academypilot', { hull: 1 }],
        ['academypilot', { at: [100, 800] }],
      ],
    });
    match.fly({ 'blue-1': '2-straight' }).use('card:snapshot').attack({ weapon: 'snapshot', roll: 'hit' });
    expect([match.blue.status, match.offers('focus', 'blue-1')]).toEqual(['destroyed', false]);
  },
  'needs Range 1': () => expect(approach(4).offers('card:snapshot')).toBe(false),
  'is no weapon for the Combat phase': () =>
    expect(tableWith('greensquadronpilot snapshot', { range: 1 }).offers('snapshot:blue-1')).toBe(false),
});
