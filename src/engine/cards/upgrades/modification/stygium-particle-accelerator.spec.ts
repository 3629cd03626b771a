import { actionsOf, flyWith, tableWith, testCard } from '../../../testing/index.js';
import { stygiumParticleAccelerator } from './stygium-particle-accelerator.js';

const STYGIUM = 'sigmasquadronpilot stygiumparticleaccelerator';

testCard(stygiumParticleAccelerator, {
  'evades on cloaking': () =>
    expect(actionsOf(flyWith(STYGIUM, '2-straight').use('cloak').choose('card:stygiumparticleaccelerator'))).toEqual([
      'cloak',
      'evade',
    ]),
  'and on decloaking': () =>
    expect(
      flyWith(STYGIUM, '2-straight', { state: { tokens: { cloak: 1 } } })
        .use('decloak:left')
        .choose('card:stygiumparticleaccelerator').red.tokens,
    ).toEqual({ evade: 1 }),
  'not on a focus': () =>
    expect(
      flyWith(STYGIUM, '2-straight').use('focus', { ship: 'red-1' }).offers('card:stygiumparticleaccelerator'),
    ).toBe(false),
  '[FAQ: Stygium Particle Accelerator] the evade from a Cloaking Device’s failure lasts into the next round': () => {
    const match = tableWith('binayrepirate cloakingdevice stygiumparticleaccelerator', {
      state: { tokens: { cloak: 1 } },
      dice: 'focus',
    });
    expect(match.use('decloak:left').use('card:stygiumparticleaccelerator').to('planning').red.tokens).toEqual({
      evade: 1,
    });
  },
});
