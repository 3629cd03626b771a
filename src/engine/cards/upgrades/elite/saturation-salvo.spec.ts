import { TWO_TIES } from '../../../testing/cards/states.js';
import { fireLocked, testCard } from '../../../testing/index.js';
import { saturationSalvo } from './saturation-salvo.js';

testCard(saturationSalvo, {
  'makes ships of agility below the card’s cost roll for damage': () => {
    const match = fireLocked('redsquadronveteran saturationsalvo protontorpedoes', {
      blue: TWO_TIES,
      defense: 'blank blank blank hit hit',
    });
    expect([match.suffered('blue-1'), match.suffered('blue-2')]).toEqual([1, 1]);
  },
  'spares those that are agile enough': () => {
    const match = fireLocked('redsquadronveteran saturationsalvo plasmatorpedoes', {
      defense: 'blank blank blank hit',
    });
    expect(match.suffered('blue-1')).toBe(0);
  },
});
