import { asteroidAt, flownBy, flyWith, PARKED, shuttleAt, testCard } from '../../../testing/index.js';
import { daredevil } from './daredevil.js';

const dare = (cards: string) => flyWith(cards, '2-straight').use('card:daredevil:1-turn-left', { dice: 'hit crit' });

testCard(daredevil, {
  '[FAQ: Daredevil] turns for a stress and two dice of damage': () => {
    const match = dare('wedgeantilles daredevil');
    expect([flownBy(match)[1], match.gained('red-1', 'stress'), match.suffered('red-1')]).toEqual([
      'white 1-turn-left',
      1,
      2,
    ]);
  },
  'rolls nothing with boost': () => expect(dare('wedgeantilles daredevil engineupgrade').suffered('red-1')).toBe(0),
  '[FAQ: Daredevil] is white whatever else would colour it': () => {
    const matches = [
      flyWith('greensquadronpilot daredevil', '2-straight', {
        state: { damage: [{ faceUp: true, card: 'damaged-engine' }] },
      }),
      flyWith('wedgeantilles daredevil r2astromech', '2-straight'),
    ];
    expect(
      matches.map((match) => [
        match.option('card:daredevil:1-turn-left').difficulty,
        flownBy(match.use('card:daredevil:1-turn-left'))[1],
        match.gained('red-1', 'stress'),
      ]),
    ).toEqual([
      ['white', 'white 1-turn-left', 1],
      ['white', 'white 1-turn-left', 1],
    ]);
  },
  '[FAQ: Daredevil] may run into a ship': () =>
    expect(
      flyWith('greensquadronpilot daredevil', '2-straight', { blue: shuttleAt(350, 500), dials: PARKED }).use(
        'card:daredevil:1-turn-left',
      ).red.touching,
    ).toEqual(['blue-1']),
  '[FAQ: Daredevil] an asteroid under the turn costs a roll, and any action still to come': () => {
    const match = flyWith('darthvader daredevil engineupgrade', '2-straight', { pieces: [asteroidAt(395, 485)] }).use(
      'card:daredevil:1-turn-left',
      { dice: 'hit' },
    );
    expect([match.suffered('red-1'), match.state.ships[0]?.round.skipsAction]).toEqual([1, true]);
  },
});
