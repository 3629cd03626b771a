import { flyWith, testCard } from '../../../testing/index.js';
import { solSixxa } from './sol-sixxa.js';

const bombing = (pilot: string) => flyWith(`${pilot} seismiccharges`, '1-bank-left').use('card:seismiccharges');

testCard(solSixxa, {
  'drops with a turn template': () =>
    expect(bombing('solsixxa').options).toEqual(['rear:1-straight', 'rear:1-turn-left', 'rear:1-turn-right']),
});
