import { flownBy, flyWith, testCard } from '../../../testing/index.js';
import { countessRyad } from './countess-ryad.js';

testCard(countessRyad, {
  'turns a straight into a Koiogran turn of its colour': () =>
    expect(flownBy(flyWith('countessryad', '3-straight').use('card:countessryad'))).toEqual(['green 3-koiogran']),
  'leaves a bank alone': () => expect(flyWith('countessryad', '2-bank-left').offers('card:countessryad')).toBe(false),
});
