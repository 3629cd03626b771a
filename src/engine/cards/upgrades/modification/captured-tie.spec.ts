import { isDiscarded, type Skirmish, tableWith, testCard } from '../../../testing/index.js';
import { capturedTie } from './captured-tie.js';

const CAPTURED = 'tiefighter/sabinewren capturedtie';

const undercover = (spec: Skirmish = {}) =>
  tableWith(CAPTURED, { wingmen: [['banditsquadronpilot', { shields: 0, hull: 1 }]], ...spec });

testCard(capturedTie, {
  'cannot be targeted by lower skill': () => expect(undercover().offers('primary:red-1')).toBe(false),
  'can by equal skill': () => expect(undercover({ blue: ['nightbeast'] }).offers('primary:red-1')).toBe(true),
  'is discarded after an attack': () => expect(isDiscarded(undercover().attack(), 'capturedtie')).toBe(true),
  'or with the last friend': () =>
    expect(isDiscarded(undercover().attack({ by: 'blue-1', target: 'red-2', roll: 'hit' }), 'capturedtie')).toBe(true),
});
