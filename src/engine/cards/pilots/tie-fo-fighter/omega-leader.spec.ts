import { attackWith, defendWith, testCard } from '../../../testing/index.js';
import { omegaLeader } from './omega-leader.js';

const locked = { state: { locks: ['blue-1'] } };

testCard(omegaLeader, {
  'stops a locked defender from modifying dice': () =>
    expect(
      [locked, {}].map((spec) =>
        attackWith('omegaleader', { ...spec, blue: [['academypilot', { tokens: { evade: 1 } }]], roll: 'hit' }).offers(
          'evade',
        ),
      ),
    ).toEqual([false, true]),
  'stops a locked attacker from using Howlrunner': () =>
    expect(
      defendWith('omegaleader', { ...locked, blue: ['academypilot', 'howlrunner'] }).offers('card:howlrunner'),
    ).toBe(false),
  'stops Emperor Palpatine only aboard the locked ship': () => {
    const palpatine = 'omicrongrouppilot emperorpalpatine';
    expect(
      [[palpatine], ['academypilot', palpatine]].map((blue) =>
        attackWith('omegaleader', { ...locked, blue }).offers('card:emperorpalpatine:evade'),
      ),
    ).toEqual([false, true]);
  },
});
