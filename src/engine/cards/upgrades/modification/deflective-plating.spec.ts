import { flyPastBomblet } from '../../../testing/cards/bombs.js';
import { isDiscarded, testCard } from '../../../testing/index.js';
import { deflectivePlating } from './deflective-plating.js';

const PLATED = 'crimsonsquadronpilot deflectiveplating';

testCard(deflectivePlating, {
  'spares the ship, and is discarded on a hit': () => {
    const matches = ['hit', 'crit'].map((dice) =>
      flyPastBomblet(PLATED, 'red', 400).use('card:deflectiveplating', { dice }),
    );
    expect(matches.map((match) => [match.suffered('red-1'), isDiscarded(match, 'deflectiveplating')])).toEqual([
      [0, true],
      [0, false],
    ]);
  },
  'not from an enemy’s bomb': () =>
    expect(flyPastBomblet(PLATED, 'blue', 400).offers('card:deflectiveplating')).toBe(false),
});
