import { tableWith, testCard } from '../../../testing/index.js';
import { pulsedRayShield } from './pulsed-ray-shield.js';

testCard(pulsedRayShield, {
  'trades an ion token for the shield': () =>
    expect(
      tableWith('spicerunner pulsedrayshield', { state: { shields: 0 } }).use('card:pulsedrayshield').red,
    ).toMatchObject({ shields: 1, tokens: { ion: 1 } }),
  '[Reported: Recovering at full shields] not when it is up': () =>
    expect(tableWith('spicerunner pulsedrayshield').offers('card:pulsedrayshield')).toBe(false),
});
