import { tableWith, testCard } from '../../../testing/index.js';
import { tacticalJammer } from './tactical-jammer.js';

const screened = () =>
  tableWith('academypilot', { range: 3, wingmen: [['omicrongrouppilot tacticaljammer', { at: [450, 420] }]] });

testCard(tacticalJammer, {
  'obstructs an enemy’s attack through it': () => expect(screened().option('primary:red-1').obstructed).toBe(true),
  'but not one at it': () => expect(screened().option('primary:red-2').obstructed).toBe(false),
  'nor a friend’s': () => expect(screened().option('primary:blue-1', 'red-1').obstructed).toBe(false),
});
