import { dialColours } from '../../../testing/cards/upgrades.js';
import { testCard } from '../../../testing/index.js';
import { twinIonEngineMkII } from './twin-ion-engine-mk-ii.js';

testCard(twinIonEngineMkII, {
  'greens banks': () =>
    expect(dialColours('academypilot twinionenginemkii', '3-bank-left', '3-turn-left')).toEqual(['green', 'white']),
});
