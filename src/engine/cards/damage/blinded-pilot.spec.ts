import { DEBRIS_AHEAD, withDamage, withOriginalDamage } from '../../testing/cards/damage.js';
import { testCard } from '../../testing/index.js';
import { blindedPilot, originalBlindedPilot } from './blinded-pilot.js';

testCard(originalBlindedPilot, {
  'takes every die from the next attack, then turns down': () => {
    const match = withOriginalDamage('blinded-pilot', { range: 1 });
    expect(match.option('primary:blue-1').attackDice).toBe(0);
    expect(match.attack().red.damage).toEqual([{ faceUp: false }]);
  },
  'stays while no attack is made': () =>
    expect(withOriginalDamage('blinded-pilot').to('planning').red.damage[0]!.faceUp).toBe(true),
});

testCard(blindedPilot, {
  'costs one chance to attack, even with no target': () => {
    expect(withDamage('blinded-pilot').offers('primary:blue-1')).toBe(false);
    expect(withDamage('blinded-pilot', { range: 5 }).red.damage).toEqual([{ faceUp: false }]);
  },
  'stays while the ship sits on an asteroid': () => {
    const pieces = [{ ...DEBRIS_AHEAD, kind: 'asteroid', pose: { x: 450, y: 300, heading: 0 } }];
    expect(withDamage('blinded-pilot', { pieces }).to('planning').red.damage[0]!.faceUp).toBe(true);
  },
});
