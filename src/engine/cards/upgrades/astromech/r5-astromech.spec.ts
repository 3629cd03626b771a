import { choicesFor, tableWith, testCard } from '../../../testing/index.js';
import { r5Astromech } from './r5-astromech.js';

testCard(r5Astromech, {
  'repairs a Ship card, not a Pilot card': () => {
    const match = tableWith('goldsquadronpilot r5astromech', {
      state: { damage: ['damaged-engine', 'stunned-pilot'].map((card) => ({ faceUp: true, card })) },
    });
    expect(choicesFor(match, 'card:r5astromech')).toEqual(['damaged-engine']);
    expect(match.choose('card:r5astromech:damaged-engine').red.damage[0]).toEqual({ faceUp: false });
  },
});
