import { LOCKED } from '../../../testing/cards/states.js';
import { attackWith, defendWith, testCard } from '../../../testing/index.js';
import { sharaBey } from './shara-bey.js';

testCard(sharaBey, {
  'lends her lock for a torpedo': () =>
    expect(
      attackWith('rookiepilot protontorpedoes', { weapon: 'protontorpedoes', wingmen: [['sharabey', LOCKED]] }).ship(
        'red-2',
      ).locks,
    ).toEqual([]),
  'does not lend it to Norra Wexley for defense': () =>
    expect(defendWith('norrawexley', { wingmen: [['sharabey', LOCKED]] }).offers('card:norrawexley')).toBe(false),
});
