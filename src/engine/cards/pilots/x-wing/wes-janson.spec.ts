import { attackWith, choicesFor, testCard } from '../../../testing/index.js';
import { wesJanson } from './wes-janson.js';

testCard(wesJanson, {
  'removes a token or lock of his choice': () => {
    const match = attackWith('wesjanson', {
      blue: [['stormsquadronpilot', { tokens: { evade: 1 }, locks: ['red-1'] }]],
    });
    expect(choicesFor(match, 'card:wesjanson')).toEqual(['evade', 'target-lock:red-1']);
    expect(match.choose('card:wesjanson:target-lock:red-1').blue).toMatchObject({ locks: [], tokens: { evade: 1 } });
  },
  'is not asked when there is none': () => expect(choicesFor(attackWith('wesjanson'), 'card:wesjanson')).toEqual([]),
  '[FAQ: Wes Janson] lets the defender spend its tokens first': () => {
    const match = attackWith('wesjanson', {
      roll: 'hit',
      blue: [['academypilot', { tokens: { evade: 1, focus: 1 } }]],
    }).use('evade');
    expect([choicesFor(match, 'card:wesjanson'), match.suffered('blue-1')]).toEqual([['focus'], 0]);
  },
});
