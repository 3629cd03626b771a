import type { Pose } from '../../../geometry/index.js';
import { attackWith, tableWith, testCard } from '../../../testing/index.js';
import { hanSolo, hanSoloResistance } from './han-solo.js';

testCard(hanSolo, {
  'rerolls every die': () =>
    expect(
      attackWith('hansolo', { roll: 'hit' }).dice('focus focus focus').choose('card:hansolo').results('attack'),
    ).toBe('focus focus focus'),
  'leaves a die that has been rerolled': () =>
    expect(
      attackWith('hansolo', { state: { locks: ['blue-1'] } })
        .choose('target-lock', [0])
        .option('card:hansolo').input,
    ).toMatchObject({ allowed: [1, 2], min: 2 }),
});

const placeHan = (input: Pose) => tableWith('hansolo-swx57', { phase: 'setup' }).use('place:red-1', { input });

testCard(hanSoloResistance, {
  'is placed in midfield': () => {
    const pose = { x: 60, y: 500, heading: 90 };
    const match = tableWith('hansolo-swx57', { phase: 'setup' });
    match.offers('place:red-1');
    match.state.pieces = [];
    expect(match.choose('place:red-1', pose).red.pose).toEqual(pose);
  },
  'is not placed near an enemy': () => expect(() => placeHan({ x: 560, y: 860, heading: 0 })).toThrow('beyond Range 3'),
  '[FAQ: Han Solo] may be placed on an obstacle, and suffers it': () => {
    const placedOn = (obstacle: string, dice: string) => {
      const input = { x: 450, y: 300, heading: 0 };
      const match = tableWith('hansolo-swx57', { phase: 'setup' }).use('place:coreasteroid0', { input });
      Object.assign(match.state.pieces[0]!, { obstacle });
      return match.use('place:red-1', { input, dice }).red;
    };
    expect([placedOn('asteroid', 'hit'), placedOn('debris', 'hit')]).toMatchObject([
      { shields: 4 },
      { shields: 5, tokens: { stress: 1 } },
    ]);
  },
});
