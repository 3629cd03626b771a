import { flyWith, PARKED, type Skirmish, testCard } from '../../../testing/index.js';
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
});
