import { UPGRADES } from '../catalog/index.js';
import { referee } from '../referee.js';

const traitsOf = (xws: string) => referee.rulebook.find('upgrade', xws)?.traits ?? {};
const plain = (text: string) => text.replace(/<[^>]*>/g, '');
const WEAPONS = UPGRADES.filter(({ attack, range }) => attack && range);

describe('the traits that cards declare for bots', () => {
  it.each([
    ['attack twice', /twice/, ({ twice }) => twice],
    ['fire outside the arc', /outside (of )?your firing arc/, ({ turret }) => turret],
    ['cancel their dice', /cancel all/i, ({ damageOnHit }) => damageOnHit !== undefined],
  ])('match the printed weapons that %s', (_, printed, declared) => {
    const names = (cards: typeof WEAPONS) => cards.map(({ name }) => name);
    const expected = names(WEAPONS.filter(({ text }) => printed.test(plain(text))));
    expect(expected).not.toEqual([]);
    expect(names(WEAPONS.filter(({ xws }) => declared(traitsOf(xws).weapon ?? {})))).toEqual(expected);
  });

  it('match the printed weapons that deal ion tokens', () => {
    expect(WEAPONS.filter(({ xws, text }) => /ion token/.test(text) !== Boolean(traitsOf(xws).dealsIon))).toEqual([]);
  });
});
