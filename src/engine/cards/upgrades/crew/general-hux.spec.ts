import { TWO_TIES } from '../../../testing/cards/states.js';
import { conditionsOn, type ShipSpec, tableWith, testCard, type TestMatch } from '../../../testing/index.js';
import { generalHux } from './general-hux.js';

const hux = () =>
  tableWith('omicrongrouppilot generalhux', {
    phase: 'planning',
    wingmen: [...TWO_TIES, 'academypilot'].map((pilot, index): ShipSpec => [
      pilot,
      { at: [[540, 360, 600][index] ?? 0, 200] },
    ]),
  })
    .fly()
    .use('card:generalhux:red-2');

const focusGiven = (match: TestMatch) => match.events('token-gained', { token: 'focus' }).map(({ ship }) => ship);

testCard(generalHux, {
  'focuses up to three ships, makes the first a fanatic, and is stressed': () => {
    const match = hux().choose('card:generalhux:red-1').choose('card:generalhux:red-3');
    expect(focusGiven(match)).toEqual(['red-2', 'red-1', 'red-3']);
    expect([conditionsOn(match, 'red-2'), match.gained('red-1', 'stress')]).toEqual([['fanaticaldevotion'], 1]);
  },
  'can stop at one': () => expect(focusGiven(hux().choose('pass'))).toEqual(['red-2']),
});
