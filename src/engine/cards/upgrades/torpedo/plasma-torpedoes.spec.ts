import { fireLocked, testCard } from '../../../testing/index.js';
import { plasmaTorpedoes } from './plasma-torpedoes.js';

testCard(plasmaTorpedoes, {
  'take one more shield': () =>
    expect(fireLocked('rookiepilot plasmatorpedoes', { roll: 'hit', blue: ['omicrongrouppilot'] }).blue.shields).toBe(
      3,
    ),
  'do no more to a ship without shields': () =>
    expect(fireLocked('rookiepilot plasmatorpedoes', { roll: 'hit' }).blue.damage).toHaveLength(1),
});
