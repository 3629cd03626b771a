import { flyWith, PARKED, type Skirmish, testCard } from '../../../testing/index.js';
import { reconSpecialist } from './recon-specialist.js';

const beside = (state = {}): Skirmish & { dials: typeof PARKED } => ({
  blue: [['omicrongrouppilot', { at: [570, 380], ...state }]],
  dials: PARKED,
});

testCard(reconSpecialist, {
  'doubles a focus action': () =>
    expect(
      flyWith('rebeloperative reconspecialist', '1-straight').use('focus', { ship: 'red-1' }).gained('red-1', 'focus'),
    ).toBe(2),
  'not another action': () =>
    expect(
      flyWith('rebeloperative reconspecialist', '1-straight', beside())
        .use('target-lock:blue-1')
        .gained('red-1', 'focus'),
    ).toBe(0),
});
