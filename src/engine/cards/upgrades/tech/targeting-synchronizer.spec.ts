import { attackWith, type Skirmish, tableWith, testCard } from '../../../testing/index.js';
import { targetingSynchronizer } from './targeting-synchronizer.js';

const synced = (cards: string, x = 540): [string, Skirmish] => [
  cards,
  { wingmen: [['bluesquadronnovice targetingsynchronizer', { locks: ['blue-1'], at: [x, 300] }]] },
];

testCard(targetingSynchronizer, {
  'pays for a friend’s torpedo': () =>
    expect(
      tableWith(...synced('rookiepilot protontorpedoes'))
        .attack({ weapon: 'protontorpedoes' })
        .ship('red-2').locks,
    ).toEqual([]),
  'or for its reroll': () =>
    expect(
      attackWith(...synced('rookiepilot'))
        .use('target-lock')
        .ship('red-2').locks,
    ).toEqual([]),
  'does not give it a lock to have': () =>
    expect(tableWith(...synced('kashyyykdefender hansolo')).attack({ roll: 'focus' }).options).toEqual([
      'target-lock',
      'pass',
    ]),
  'does not reach Range 3': () =>
    expect(tableWith(...synced('rookiepilot protontorpedoes', 750)).offers('protontorpedoes:blue-1')).toBe(false),
});
