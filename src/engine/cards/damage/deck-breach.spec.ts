import { cr90, epic, flyHuge, strafe, testCard } from '../../testing/index.js';
import { deckBreach } from './deck-breach.js';

testCard(deckBreach, {
  'switches off the upgrade under it': () => {
    const state = { damage: [{ faceUp: true, card: 'deck-breach', covers: 'engineeringteam' }], energy: 0 };
    expect(flyHuge(cr90('engineeringteam'), '3-straight', { state }).to('combat').red.energy).toBe(2);
  },
  'reaches only its own section': () => {
    const match = strafe(
      epic(cr90('sensorteam gunneryteam', 'engineeringteam'), { state: { shields: 0 }, damageCards: ['deck-breach'] }),
      'crit',
    );
    match.option('sensorteam');
    expect(match.options).toEqual(['sensorteam', 'gunneryteam']);
  },
});
