import { dialColours } from '../../../testing/cards/upgrades.js';
import { testCard } from '../../../testing/index.js';
import { unhingedAstromech } from './unhinged-astromech.js';

testCard(unhingedAstromech, {
  'greens speed 3': () =>
    expect(dialColours('syndicatethug unhingedastromech', '3-turn-left', '2-turn-left')).toEqual(['green', 'white']),
});
