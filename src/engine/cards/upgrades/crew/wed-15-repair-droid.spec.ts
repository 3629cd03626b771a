import { choicesFor, flyHuge, GR75, testCard } from '../../../testing/index.js';
import { wed15RepairDroid } from './wed-15-repair-droid.js';

const HURT = {
  damage: [
    { faceUp: false, section: 'aft' as const },
    { faceUp: true, card: 'direct-hit' },
  ],
};

testCard(wed15RepairDroid, {
  'discards a card for one energy, or three if it is face up': () => {
    const after = (choice) =>
      flyHuge(`${GR75} wed15repairdroid`, '4-straight', { state: HURT }).use(`card:wed15repairdroid:${choice}`).red;
    expect([after('aft'), after('fore:direct-hit')]).toMatchObject([
      { energy: 3, hull: 6 },
      { energy: 1, hull: 7 },
    ]);
  },
  'is not offered without damage': () =>
    expect(choicesFor(flyHuge(`${GR75} wed15repairdroid`, '4-straight'), 'card:wed15repairdroid')).toEqual([]),
});
