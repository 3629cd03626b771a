import { attackWith, type Skirmish, testCard } from '../../testing/index.js';
import { optimizedPrototype } from './optimized-prototype.js';

const prototype = (spec: Skirmish = {}) =>
  attackWith('blacksquadronpilot', { wingmen: ['omicrongrouppilot directorkrennic'], blue: ['rookiepilot'], ...spec });

testCard(optimizedPrototype, {
  'adds a shield': () => expect(prototype().red.shields).toBe(1),
  'spends a result to take a shield': () => {
    const match = prototype({ roll: 'hit blank' }).choose('card:optimizedprototype');
    expect([match.results('attack'), match.blue.shields]).toEqual(['hit', 0]);
  },
  'lets Krennic’s ship lock the defender': () =>
    expect(
      prototype({ blue: ['academypilot'] })
        .choose('card:optimizedprototype')
        .ship('red-2').locks,
    ).toEqual(['blue-1']),
  'but not from Range 3': () => {
    const match = prototype({
      blue: ['academypilot'],
      wingmen: [['omicrongrouppilot directorkrennic', { at: [750, 400] }]],
    });
    expect(match.offers('card:optimizedprototype')).toBe(false);
  },
});
