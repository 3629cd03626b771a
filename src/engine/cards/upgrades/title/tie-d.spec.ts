import { fireLocked, testCard } from '../../../testing/index.js';
import { tieD } from './tie-d.js';

testCard(tieD, {
  'follows a cheap cannon with the primary weapon': () =>
    expect(fireLocked('deltasquadronpilot tied ioncannon').use('card:tied').options).toEqual(['primary:blue-1']),
  'but not a dear one': () =>
    expect(fireLocked('deltasquadronpilot tied manglercannon').offers('card:tied')).toBe(false),
});
