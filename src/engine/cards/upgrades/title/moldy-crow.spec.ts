import { tableWith, testCard } from '../../../testing/index.js';
import { moldyCrow } from './moldy-crow.js';

testCard(moldyCrow, {
  'keeps its focus tokens, and no others': () =>
    expect(
      tableWith('rebeloperative moldycrow', { state: { tokens: { focus: 2, evade: 1 } } }).to('planning').red.tokens,
    ).toEqual({ focus: 2 }),
});
