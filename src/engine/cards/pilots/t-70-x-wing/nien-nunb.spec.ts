import { attackWith, testCard } from '../../../testing/index.js';
import { nienNunb } from './nien-nunb.js';

const captiveAt = (range: number) => attackWith('niennunb', { blue: ['omicrongrouppilot rebelcaptive'], range });

testCard(nienNunb, {
  'discards stress with an enemy ahead at Range 1': () =>
    expect(captiveAt(1).use('card:niennunb').red.tokens).toEqual({}),
  'keeps it at Range 2': () => expect(captiveAt(2).offers('card:niennunb')).toBe(false),
});
