import { flyWith, PARKED, shuttleAt, testCard } from '../../../testing/index.js';
import { arvelCrynyd } from './arvel-crynyd.js';

const rammed = () => flyWith('arvelcrynyd', '3-straight', { blue: shuttleAt(450, 470), dials: PARKED });

testCard(arvelCrynyd, {
  'attacks the ship that he has run into': () => expect(rammed().offers('primary:blue-1')).toBe(true),
  'cannot be attacked by it': () => expect(rammed().offers('primary:red-1')).toBe(false),
});
