import { CONDITIONS, DAMAGE_DECKS, PILOTS, UPGRADES } from '../catalog/index.js';
import { isAutomated } from '../play/index.js';
import { referee } from '../referee.js';
import { epicSoakGame, soakGame } from '../testing/soak.js';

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

describe('random games between random legal squads', () => {
  it.each(Array.from({ length: 24 }, (_, index) => index * 15))('seed %i ends with every invariant kept', (seed) => {
    expect(soakGame(seed).commands).toBeGreaterThan(10);
  });

  it.each([0, 1, 2])('Epic seed %i does too', (seed) => {
    expect(epicSoakGame(seed).commands).toBeGreaterThan(10);
  });
});
