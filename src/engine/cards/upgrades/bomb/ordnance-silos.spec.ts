import { tokensOnCards } from '../../../testing/cards/upgrades.js';
import { flyWith, testCard } from '../../../testing/index.js';
import { ordnanceSilos } from './ordnance-silos.js';

testCard(ordnanceSilos, {
  'puts three tokens on each bomb': () => {
    const match = flyWith('crimsonsquadronpilot ordnancesilos ionbombs', '3-straight')
      .use('card:ionbombs')
      .choose('card:ordnancesilos');
    expect(tokensOnCards(match)).toEqual({ ionbombs: { ordnance: 2 }, ordnancesilos: undefined });
  },
});
