import { LAST_HULL } from '../../../testing/cards/states.js';
import { defendWith, table, testCard } from '../../../testing/index.js';
import { felsWrath } from './fels-wrath.js';

testCard(felsWrath, {
  'fights on until the end of the Combat phase': () => {
    const match = defendWith('felswrath', { blue: ['wedgeantilles'], roll: 'hit hit hit' }).attack({ roll: 'hit' });
    expect([match.suffered('blue-1'), match.red.status]).toEqual([1, 'destroyed']);
  },
  "[FAQ: Fel's Wrath] shot down in the End phase, he lasts through the next Combat phase": () => {
    const match = table({ red: ['corranhorn'], blue: [['felswrath', LAST_HULL]], range: 3 })
      .use('card:corranhorn')
      .attack({ roll: 'hit' });
    expect(match.fly({ 'red-1': '1-straight', 'blue-1': '2-straight' }).attack({ by: 'blue-1' }).state).toMatchObject({
      round: 2,
      result: { winners: ['red'] },
    });
  },
  "[FAQ: Fel's Wrath] draws the match by taking the last enemy with him": () =>
    expect(
      defendWith('felswrath', { blue: [['wedgeantilles', LAST_HULL]], roll: 'hit hit hit' }).attack({ roll: 'hit' })
        .state.result?.outcomes,
    ).toEqual({ red: 'draw', blue: 'draw' }),
});
