import { attackWith, testCard } from '../../../testing/index.js';
import { deathTroopers } from './death-troopers.js';

const guarded = (target: string) =>
  attackWith('omicrongrouppilot deathtroopers', { by: 'blue-1', target, wingmen: ['academypilot'] });

testCard(deathTroopers, {
  'stress a ship that attacks a neighbour': () => expect(guarded('red-2').gained('blue-1', 'stress')).toBe(1),
  'but not one that attacks their own ship': () => expect(guarded('red-1').gained('blue-1', 'stress')).toBe(0),
});
