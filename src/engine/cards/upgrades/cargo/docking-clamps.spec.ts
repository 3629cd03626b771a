import { loadedGozanti, testCard } from '../../../testing/index.js';
import { dockingClamps } from './docking-clamps.js';

testCard(dockingClamps, {
  'docks ships of one type': () => {
    const match = loadedGozanti();
    expect([match.ship('red-4').status, match.offers('card:dockingclamps:red-5')]).toEqual(['docked', false]);
  },
});
