import { flownBy, flyWith, testCard } from '../../../testing/index.js';
import { duchess } from './duchess.js';

testCard(duchess, {
  'may do without her ailerons': () =>
    expect(flownBy(flyWith('duchess adaptiveailerons', '2-straight').use('card:duchess'))).toEqual([
      'green 2-straight',
    ]),
  'flies them otherwise': () =>
    expect(flownBy(flyWith('duchess adaptiveailerons', '2-straight').to('combat'))).toEqual([
      'white 1-straight',
      'green 2-straight',
    ]),
});
