import { flyWith, testCard } from '../../../testing/index.js';
import { ig88D } from './ig-88d.js';

testCard(ig88D, {
  'flies a Segnor’s loop on the turn template': () =>
    expect(Math.round(flyWith('ig88d', '3-segnor-right').use('card:ig88d').state.ships[0]?.pose.heading ?? 0)).toBe(
      270,
    ),
  'leaves a bank alone': () => expect(flyWith('ig88d', '3-bank-right').offers('card:ig88d')).toBe(false),
});
