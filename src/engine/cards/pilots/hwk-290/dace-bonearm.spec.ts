import { attackWith, testCard } from '../../../testing/index.js';
import { daceBonearm } from './dace-bonearm.js';

const ionizing = (stress: number) =>
  attackWith('dacebonearm ioncannonturret', { weapon: 'ioncannonturret', roll: 'hit', state: { tokens: { stress } } });

testCard(daceBonearm, {
  'adds damage to an ion token': () => {
    const match = ionizing(0).use('card:dacebonearm');
    expect([match.suffered('blue-1'), match.gained('red-1', 'stress')]).toEqual([2, 1]);
  },
  'cannot while stressed': () => expect(ionizing(1).offers('card:dacebonearm')).toBe(false),
});
