import { withOriginalDamage } from '../../testing/cards/damage.js';
import { testCard } from '../../testing/index.js';
import { injuredPilot } from './injured-pilot.js';

testCard(injuredPilot, {
  'switches off the pilot ability and elite upgrades': () => {
    expect(withOriginalDamage('injured-pilot', { pilot: 'wedgeantilles' }).option('primary:blue-1').defenseDice).toBe(
      3,
    );
    expect(
      withOriginalDamage('injured-pilot', { phase: 'planning', pilot: 'wedgeantilles marksmanship' })
        .fly()
        .offers('card:marksmanship'),
    ).toBe(false);
  },
});
