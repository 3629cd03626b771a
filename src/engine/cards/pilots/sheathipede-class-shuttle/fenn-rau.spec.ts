import { tableWith, testCard } from '../../../testing/index.js';
import { fennRauRebel } from './fenn-rau.js';

const facing = (stress: number) =>
  tableWith('rebel/sheathipedeclassshuttle/fennrau', {
    initiative: 'blue',
    state: { tokens: { stress } },
    blue: [['darthvader', { tokens: { focus: 1 }, locks: ['red-1'] }]],
  });

testCard(fennRauRebel, {
  'keeps an attacker from spending tokens, which it can still defend with': () => {
    const match = facing(0).choose('card:fennrau').attack({ by: 'blue-1', roll: 'focus' });
    expect([match.decision.kind, match.red.tokens]).toEqual(['attack', { stress: 1 }]);
    expect(match.attack().options).toContain('focus');
  },
  'cannot while stressed': () => expect(facing(1).offers('card:fennrau')).toBe(false),
  'bars the tokens that cards would spend on its dice, but not on his': () => {
    const offered = (cards: string, card: string) =>
      tableWith('rebel/sheathipedeclassshuttle/fennrau', {
        blue: [[cards, { tokens: { focus: 1, evade: 1 }, locks: ['red-1'] }]],
      })
        .use('card:fennrau')
        .attack({ by: 'blue-1' })
        .offers(`card:${card}`);
    expect([
      offered('kirkanos', 'kirkanos'),
      offered('omegaace', 'omegaace'),
      offered('syndicatethug r4b11', 'r4b11'),
    ]).toEqual([false, false, true]);
  },
});
