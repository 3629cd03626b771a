import { flyWith, testCard } from '../../../testing/index.js';
import { vectoredThrusters } from './vectored-thrusters.js';

testCard(vectoredThrusters, {
  'adds barrel roll': () =>
    expect(flyWith('rookiepilot vectoredthrusters', '2-straight').offers('barrel-roll:left', 'red-1')).toBe(true),
});
