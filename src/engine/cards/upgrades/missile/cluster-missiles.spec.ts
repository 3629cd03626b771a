import { fireLocked, testCard } from '../../../testing/index.js';
import { clusterMissiles } from './cluster-missiles.js';

testCard(clusterMissiles, {
  '[FAQ: Cluster Missiles] attack twice on one declaration': () => {
    const match = fireLocked('banditsquadronpilot clustermissiles', { roll: 'hit', defense: 'blank blank blank hit' });
    expect([match.suffered('blue-1'), match.events('attack-declared').length]).toEqual([2, 1]);
  },
  'do not reach Range 3': () =>
    expect(() => fireLocked('banditsquadronpilot clustermissiles', { range: 3 })).toThrow('never offered'),
});
