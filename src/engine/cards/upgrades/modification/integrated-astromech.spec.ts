import { LAST_HULL } from '../../../testing/cards/states.js';
import { defendWith, isDiscarded, testCard } from '../../../testing/index.js';
import { integratedAstromech } from './integrated-astromech.js';

const lastHull = (cards: string) => defendWith(`rookiepilot ${cards}`, { roll: 'hit', state: { shields: 0, hull: 1 } });

testCard(integratedAstromech, {
  'gives up the astromech in place of a damage card': () => {
    const match = lastHull('integratedastromech r7astromech').use('card:integratedastromech');
    expect([match.red.status, isDiscarded(match, 'r7astromech')]).toEqual(['in-play', true]);
  },
  'needs one': () => expect(lastHull('integratedastromech').red.status).toBe('destroyed'),
  '[FAQ: Integrated Astromech] leaves the talent that R2-D6 made room for': () => {
    const match = defendWith('redsquadronpilot integratedastromech r2d6 predator', {
      roll: 'hit',
      state: LAST_HULL,
    }).use('card:integratedastromech');
    expect([isDiscarded(match, 'r2d6'), isDiscarded(match, 'predator')]).toEqual([true, false]);
  },
});
