import { attackWith, type Skirmish, tableWith, testCard } from '../../../testing/index.js';
import { arcCaster } from './arc-caster.js';

const caster = (face: string): Skirmish => ({ range: 1, state: { upgrades: [{ xws: 'arccaster', face }] } });

testCard(arcCaster, {
  'must arc to another ship at Range 1 of the defender, even itself': () => {
    const match = attackWith('bluesquadronpilot arccaster', { weapon: 'arccaster', ...caster('ready'), roll: 'hit' });
    expect([match.suffered('blue-1'), match.suffered('red-1')]).toEqual([1, 1]);
  },
  'turns over after a miss too': () => {
    const match = attackWith('bluesquadronpilot arccaster', { weapon: 'arccaster', ...caster('ready') });
    expect([match.red.upgrades[0]?.face, match.suffered('red-1')]).toEqual(['recharging', 0]);
  },
  'recharges for a weapons disabled token': () => {
    const match = tableWith('bluesquadronpilot arccaster', caster('recharging')).use('card:arccaster');
    expect([match.red.upgrades[0]?.face, match.gained('red-1', 'weapons-disabled')]).toEqual(['ready', 1]);
  },
  'cannot fire until then': () =>
    expect(tableWith('bluesquadronpilot arccaster', caster('recharging')).offers('arccaster:blue-1')).toBe(false),
});
