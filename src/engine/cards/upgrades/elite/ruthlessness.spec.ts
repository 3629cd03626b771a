import { TWO_TIES } from '../../../testing/cards/states.js';
import { attackWith, type Skirmish, testCard } from '../../../testing/index.js';
import { ruthlessness } from './ruthlessness.js';

const ruthless = (spec: Skirmish) => attackWith('blacksquadronpilot ruthlessness', { range: 1, ...spec });

testCard(ruthlessness, {
  'must damage a ship near the defender, even a friend': () =>
    expect(ruthless({ roll: 'hit', wingmen: ['academypilot'] }).suffered('red-2')).toBe(1),
  'never itself': () => expect(ruthless({ roll: 'hit' }).suffered('red-1')).toBe(0),
  'not after a miss': () => expect(ruthless({ blue: TWO_TIES }).suffered('blue-2')).toBe(0),
});
