import { attackWith, choicesFor, testCard } from '../../../testing/index.js';
import { maarekStele } from './maarek-stele.js';

const damageCards = ['console-fire', 'damaged-engine', 'direct-hit', 'damaged-cockpit'];

testCard(maarekStele, {
  'deals one of three cards, and discards the others': () => {
    const match = attackWith('tieadvanced/maarekstele', { roll: 'crit', damageCards }).use(
      'card:maarekstele:direct-hit',
    );
    expect(match.events('damage-card-dealt').map(({ card }) => card)).toEqual(['direct-hit']);
    expect(match.state.sides[1]?.discards.toSorted()).toEqual(['console-fire', 'damaged-engine']);
  },
  'chooses before Leebo, though Leebo has initiative': () => {
    const match = attackWith('tiedefender/maarekstele', {
      roll: 'crit',
      damageCards,
      initiative: 'blue',
      blue: [['leebo', { shields: 0 }]],
    });
    match.use('card:maarekstele:direct-hit');
    expect(match.decision.ship).toBe('blue-1');
    expect(match.options.map((id) => id.split(':').at(-1))).toEqual(['direct-hit', 'damaged-cockpit']);
  },
  'has no say in a face-down card': () =>
    expect(choicesFor(attackWith('tieadvanced/maarekstele', { roll: 'hit' }), 'card:maarekstele')).toEqual([]),
});
