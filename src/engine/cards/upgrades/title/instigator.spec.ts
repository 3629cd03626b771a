import { flyHuge, raider, testCard } from '../../../testing/index.js';
import { instigator } from './instigator.js';

testCard(instigator, {
  'recovers one more shield': () => {
    expect(
      flyHuge(raider('', 'instigator'), '4-straight', {
        state: { energy: 0, sections: [{ id: 'fore', shields: 0 }] },
      }).use('recover').red.sections?.[0]?.shields,
    ).toBe(3);
  },
  'recovers none after another action': () =>
    expect(
      flyHuge(raider('', 'instigator'), '4-straight', { state: { sections: [{ id: 'fore', shields: 0 }] } }).use(
        'reinforce:fore',
      ).red.sections?.[0]?.shields,
    ).toBe(0),
});
