import { dealDamage } from '../../testing/cards/damage.js';
import { testCard } from '../../testing/index.js';
import { munitionsFailure } from './munitions-failure.js';

testCard(munitionsFailure, {
  'has the owner discard one secondary weapon': () => {
    const match = dealDamage('munitions-failure', { deck: 'core', upgrades: 'twinlaserturret protontorpedoes' });
    expect(match.decision).toMatchObject({ seat: 1, options: [{ id: 'protontorpedoes' }, { id: 'twinlaserturret' }] });
    expect(match.choose('twinlaserturret').blue).toMatchObject({
      upgrades: [{ discarded: false }, { discarded: true }],
      damage: [{ faceUp: false }],
    });
  },
  'only turns down when there is none': () =>
    expect(dealDamage('munitions-failure', { deck: 'core' }).blue.damage).toEqual([{ faceUp: false }]),
});
