import { flownBy, flyWith, testCard } from '../../../testing/index.js';
import { daredevil } from './daredevil.js';

const dare = (cards: string) => flyWith(cards, '2-straight').use('card:daredevil:1-turn-left', { dice: 'hit crit' });

testCard(daredevil, {
  'turns for a stress and two dice of damage': () => {
    const match = dare('wedgeantilles daredevil');
    expect([flownBy(match)[1], match.gained('red-1', 'stress'), match.suffered('red-1')]).toEqual([
      'white 1-turn-left',
      1,
      2,
    ]);
  },
  'rolls nothing with boost': () => expect(dare('wedgeantilles daredevil engineupgrade').suffered('red-1')).toBe(0),
});
