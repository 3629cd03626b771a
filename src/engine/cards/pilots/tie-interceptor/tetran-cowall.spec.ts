import { choicesFor, flownBy, flyWith, testCard } from '../../../testing/index.js';
import { tetranCowall } from './tetran-cowall.js';

testCard(tetranCowall, {
  'flies a Koiogran turn at speed 1': () =>
    expect(flownBy(flyWith('tetrancowall', '3-koiogran').use('card:tetrancowall:1-koiogran'))).toEqual([
      'red 1-koiogran',
    ]),
  'leaves a straight alone': () =>
    expect(choicesFor(flyWith('tetrancowall', '3-straight'), 'card:tetrancowall')).toEqual([]),
});
