import { attackWith, testCard } from '../../../testing/index.js';
import { majorVermeil } from './major-vermeil.js';

testCard(majorVermeil, {
  'turns a blank into a hit': () =>
    expect(attackWith('majorvermeil').use('card:majorvermeil').results('attack')).toBe('hit blank blank'),
  'does not against a token': () =>
    expect(
      attackWith('majorvermeil', { blue: [['academypilot', { tokens: { evade: 1 } }]] }).offers('card:majorvermeil'),
    ).toBe(false),
});
