import { CONDITIONS, DAMAGE_DECKS, PILOTS, UPGRADES } from '../catalog/index.js';
import { isAutomated } from '../play/index.js';
import { referee } from '../referee.js';

describe('every card', () => {
  it('is automated, unless its rule is unknown', () => {
    const { rulebook } = referee;
    const missing = [
      ...PILOTS.filter((card) => !isAutomated.pilot(rulebook, card)),
      ...UPGRADES.filter((card) => !isAutomated.upgrade(rulebook, card)),
      ...CONDITIONS.filter((card) => !isAutomated.condition(rulebook, card)),
      ...DAMAGE_DECKS.flatMap(({ id, cards }) =>
        cards.filter((card) => card.text !== '' && !isAutomated.damage(rulebook, id, card)),
      ),
    ];
    expect(missing.map(({ name }) => name)).toEqual(['Quick-release Cargo Locks']);
  });
});
