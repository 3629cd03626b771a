import { dropBomb } from '../../../testing/cards/bombs.js';
import { testCard } from '../../../testing/index.js';
import { ionBombs } from './ion-bombs.js';

testCard(ionBombs, {
  '[Rule: Ion bomb token] gives two ion tokens': () =>
    expect([150, 60].map((y) => dropBomb('ionbombs', y).gained('blue-1', 'ion'))).toEqual([2, 0]),
});
