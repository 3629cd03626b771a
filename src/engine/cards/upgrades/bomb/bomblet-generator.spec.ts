import { dropBomb } from '../../../testing/cards/bombs.js';
import { isDiscarded, testCard } from '../../../testing/index.js';
import { bombletGenerator } from './bomblet-generator.js';

testCard(bombletGenerator, {
  '[Later: Bomblet token] rolls two dice and stays equipped': () => {
    const match = dropBomb('bombletgenerator', 150, 'hit crit hit');
    expect([match.suffered('blue-1'), isDiscarded(match, 'bombletgenerator')]).toEqual([2, false]);
  },
  'spares a ship beyond Range 1': () => expect(dropBomb('bombletgenerator', 60, 'hit hit').suffered('blue-1')).toBe(0),
});
