import { CROC, epic, strafe, testCard, tieAt } from '../../../testing/index.js';
import { brokenHorn } from './broken-horn.js';

testCard(brokenHorn, {
  'adds an evade, and loses the token': () => {
    const match = strafe(
      epic(`${CROC} brokenhorn`, {
        state: { tokens: { 'reinforce-fore': 1 } },
        blue: [tieAt(450, 500, 180), tieAt(400, 500, 180)],
      }),
      'hit hit',
    )
      .use('card:brokenhorn')
      .finishAttack();
    expect([match.suffered('red-1'), match.red.tokens, match.state.phase]).toEqual([0, {}, 'combat']);
  },
  'is not asked without a reinforce token': () =>
    expect(strafe(epic(`${CROC} brokenhorn`), 'hit hit').offers('card:brokenhorn')).toBe(false),
});
