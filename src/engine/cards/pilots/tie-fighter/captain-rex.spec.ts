import { attackWith, conditionsOn, testCard } from '../../../testing/index.js';
import { captainRex } from './captain-rex.js';

testCard(captainRex, {
  'suppresses the ship that he attacks': () =>
    expect(conditionsOn(attackWith('captainrex').finishAttack(), 'blue-1')).toEqual(['suppressivefire']),
});
