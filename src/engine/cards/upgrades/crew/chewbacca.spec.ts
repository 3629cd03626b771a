import { takeCriticalHit } from '../../../testing/cards/damage.js';
import { defendWith, isDiscarded, testCard } from '../../../testing/index.js';
import { chewbaccaCrew } from './chewbacca.js';

testCard(chewbaccaCrew, {
  '[FAQ: Chewbacca (Crew)] discards a card that would destroy the ship, and recovers a shield': () => {
    const match = takeCriticalHit('kashyyykdefender chewbacca', { roll: 'hit hit', state: { hull: 1 } }).use(
      'card:chewbacca',
    );
    expect([match.red.status, match.red.shields, isDiscarded(match, 'chewbacca')]).toEqual(['in-play', 0, true]);
  },
  'is not asked about a shield': () =>
    expect(defendWith('kashyyykdefender chewbacca', { roll: 'hit' }).offers('card:chewbacca')).toBe(false),
  '[FAQ: Chewbacca (Crew)] is asked once the face-up card can be seen': () => {
    const match = takeCriticalHit('kashyyykdefender chewbacca');
    expect(match.options).toContain('card:chewbacca');
    expect(match.eventsSeenBy(0)).toContainEqual(
      expect.objectContaining({ type: 'damage-card-dealt', card: 'direct-hit' }),
    );
  },
});
