import { firstPiecePose } from '../../../testing/cards/bombs.js';
import { choicesFor, flyWith, isDiscarded, PARKED, shuttleAt, tableWith, testCard } from '../../../testing/index.js';
import { genius } from './genius.js';

const GENIUS = 'syndicatethug genius bombloadout';

testCard(genius, {
  '[Later: Genius] drops after the maneuver': () => {
    const match = flyWith(`${GENIUS} ionbombs`, '3-straight').use('card:genius:ionbombs');
    expect([firstPiecePose(match)?.y, isDiscarded(match, 'ionbombs')]).toEqual([384.75, true]);
  },
  '[Later: Genius] not a mine, nor after an overlap': () => {
    expect(choicesFor(flyWith(`${GENIUS} connernet`, '3-straight'), 'card:genius')).toEqual([]);
    expect(
      choicesFor(
        flyWith(`${GENIUS} ionbombs`, '3-straight', { blue: shuttleAt(450, 470), dials: PARKED }),
        'card:genius',
      ),
    ).toEqual([]);
  },
  '[Later: Genius] needs a dial to have been revealed': () =>
    expect(
      choicesFor(
        tableWith(`${GENIUS} ionbombs`, { phase: 'planning', state: { tokens: { ion: 1 } } }).fly(),
        'card:genius',
      ),
    ).toEqual([]),
});
