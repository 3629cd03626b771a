import { STRESSED } from '../../../testing/cards/states.js';
import { attackWith, defendWith, diceCount, testCard } from '../../../testing/index.js';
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
  '[FAQ: Omega Leader] stops Emperor Palpatine only aboard the locked ship': () => {
    const palpatine = 'omicrongrouppilot emperorpalpatine';
    expect(
      [[palpatine], ['academypilot', palpatine]].map((blue) =>
        attackWith('omegaleader', { ...locked, blue }).offers('card:emperorpalpatine:evade'),
      ),
    ).toEqual([false, true]);
  },
  '[FAQ: Omega Leader] leaves a Heavy Laser Cannon its crits': () =>
    expect(
      defendWith('omegaleader', {
        ...locked,
        blue: ['bluesquadronpilot heavylasercannon'],
        weapon: 'heavylasercannon',
        roll: 'crit',
      }).results('attack'),
    ).toBe('crit blank blank blank'),
  '[FAQ: Omega Leader] stops added results, and changes to no dice': () =>
    expect(
      [
        ['bluesquadronpilot accuracycorrector', 'accuracycorrector'],
        ['tempestsquadronpilot tiex1 advtargetingcomputer', 'advtargetingcomputer'],
        ['keyanfarlander', 'keyanfarlander'],
      ].filter(([cards, card]) =>
        defendWith('omegaleader', { ...locked, blue: [[cards, { ...STRESSED, locks: ['red-1'] }]] }).offers(
          `card:${card}`,
        ),
      ),
    ).toEqual([]),
  '[FAQ: Omega Leader] stops a defender’s C-3PO, and its rerolls of his dice': () =>
    expect(
      [
        ['outerrimsmuggler c3po', 'c3po'],
        ['rookiepilot r7astromech', 'r7astromech'],
        ['redsquadronveteran elusiveness', 'elusiveness'],
      ].filter(([cards, card]) =>
        attackWith('omegaleader', { ...locked, roll: 'hit', blue: [[cards, { locks: ['red-1'] }]] }).offers(
          `card:${card}`,
        ),
      ),
    ).toEqual([]),
  '[FAQ: Omega Leader] does not stop extra dice, or canceling': () => {
    const match = defendWith('omegaleader', { ...locked, blue: ['redsquadronveteran crackshot', 'janors'] }).use(
      'card:janors',
      { dice: 'hit blank blank blank evade' },
    );
    expect([diceCount(match, 'attack'), match.use('card:crackshot').suffered('red-1')]).toEqual([4, 1]);
  },
  '[Reported: Lowhhrick and Omega Leader] stops the evade that Lowhhrick would have the defender add': () =>
    expect(
      [locked, {}].map((spec) =>
        attackWith('omegaleader', {
          ...spec,
          roll: 'hit',
          blue: ['rookiepilot', ['lowhhrick', { tokens: { 'reinforce-aft': 1 } }]],
        }).offers('card:lowhhrick'),
      ),
    ).toEqual([false, true]),
});
