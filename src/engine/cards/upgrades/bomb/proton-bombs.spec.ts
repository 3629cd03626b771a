import { dropBomb } from '../../../testing/cards/bombs.js';
import { testCard } from '../../../testing/index.js';
import { protonBombs } from './proton-bombs.js';

testCard(protonBombs, {
  '[Rule: Proton bomb token] deals a face-up card through shields': () => {
    const { blue } = dropBomb('protonbombs');
    expect([blue.shields, blue.damage.length]).toEqual([2, 1]);
    expect(dropBomb('protonbombs').events('damage-card-dealt', { faceUp: true })).toHaveLength(1);
  },
  'spares a ship beyond Range 1': () => expect(dropBomb('protonbombs', 60).blue.damage).toEqual([]),
});
