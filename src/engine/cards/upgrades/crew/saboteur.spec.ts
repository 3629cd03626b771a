import { flownBy, flyWith, PARKED, type Skirmish, testCard } from '../../../testing/index.js';
import { saboteur } from './saboteur.js';

const beside = (state = {}): Skirmish & { dials: typeof PARKED } => ({
  blue: [['omicrongrouppilot', { at: [570, 380], ...state }]],
  dials: PARKED,
});

testCard(saboteur, {
  'turns a card face up on a hit or crit': () =>
    expect(
      ['crit', 'focus'].map(
        (dice) =>
          flyWith('rebeloperative saboteur', '1-straight', beside({ hull: 4 }))
            .use('card:saboteur:blue-1', { dice })
            .events('damage-card-flipped', { faceUp: true }).length,
      ),
    ).toEqual([1, 0]),
  'is not offered against an undamaged ship': () =>
    expect(flyWith('rebeloperative saboteur', '1-straight', beside()).offers('card:saboteur:blue-1')).toBe(false),
  '[FAQ: Saboteur] a ship that the card leaves unable to fly its dial flies a white straight 2': () => {
    const flown = (card: string, dial, tokens) =>
      flownBy(
        flyWith('rebeloperative saboteur', '1-straight', {
          blue: [['wedgeantilles', { at: [540, 380], tokens, damage: [{ faceUp: false, card }] }]],
          dials: { 'blue-1': dial },
        })
          .use('card:saboteur:blue-1', { dice: 'hit' })
          .to('combat'),
        'blue-1',
      );
    expect([
      flown('thrust-control-fire', '4-koiogran', {}),
      flown('damaged-engine', '2-turn-left', { stress: 1 }),
    ]).toEqual([['white 2-straight'], ['white 2-straight']]);
  },
});
