import { cr90, epic, flyHuge, strafe, testCard } from '../../testing/index.js';
import { deckBreach } from './deck-breach.js';

testCard(deckBreach, {
  '[Later: Deck Breach (CR90)] switches off the upgrade under it': () => {
    const state = { damage: [{ faceUp: true, card: 'deck-breach', covers: 'engineeringteam' }], energy: 0 };
    expect(flyHuge(cr90('engineeringteam'), '3-straight', { state }).to('combat').red.energy).toBe(2);
  },
  '[Later: Deck Breach (CR90)] reaches only its own section': () => {
    const match = strafe(
      epic(cr90('sensorteam gunneryteam', 'engineeringteam'), { state: { shields: 0 }, damageCards: ['deck-breach'] }),
      'crit',
    );
    match.option('sensorteam');
    expect(match.options).toEqual(['sensorteam', 'gunneryteam']);
  },
  '[Later: Deck Breach (CR90)] cannot be repaired with energy, as a Hull Breach can': () => {
    const state = { damage: [{ faceUp: true, card: 'deck-breach', covers: 'engineeringteam' }] };
    expect(flyHuge(cr90('engineeringteam'), '2-straight', { state }).offers('card:deck-breach')).toBe(false);
  },
});
