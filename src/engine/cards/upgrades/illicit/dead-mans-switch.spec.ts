import { defendWith, type Skirmish, testCard } from '../../../testing/index.js';
import { deadMansSwitch } from './dead-mans-switch.js';

const shotDown = (spec: Skirmish) =>
  defendWith('binayrepirate deadmansswitch', { state: { shields: 0, hull: 1 }, roll: 'hit', ...spec });

testCard(deadMansSwitch, {
  'damages every ship at Range 1': () => expect(shotDown({ range: 1 }).suffered('blue-1')).toBe(1),
  'and none farther off': () => expect(shotDown({ range: 2 }).suffered('blue-1')).toBe(0),
  'sets off another': () => {
    const match = shotDown({
      wingmen: [['binayrepirate deadmansswitch', { shields: 0, hull: 1 }]],
      initiative: 'blue',
    });
    expect(match.to('end').events('ability-used', { card: 'deadmansswitch' })).toHaveLength(2);
  },
});
