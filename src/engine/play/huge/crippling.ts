import { upgradeCard } from '../../catalog/index.js';
import {
  AGAIN,
  ask,
  type Flow,
  Game,
  offer,
  type Ship,
  type ShipEvent,
  shipStep,
  type Upgrade,
} from '../../core/index.js';
import type { End } from '../../geometry/index.js';
import { changeShields } from '../damage/damage.js';
import { toDiscardPile } from '../damage/deck.js';
import { sectionHullLeft, shieldValueOf } from '../stats.js';
import { equippedOn } from '../upgrades.js';
import { changeEnergy } from './energy.js';
import { addShields, hasTwoCards, layoutOf, sectionOf, shieldsOn, soundSections } from './sections.js';

const cardsOfSection = (ship: Ship, end: End): Upgrade[] => equippedOn(ship).filter(({ section }) => section === end);

/** The section's upgrades that would fit the one icon on its crippled side. Ordnance sits in hardpoints. */
export function upgradesToKeep(ship: Ship, end: End): Upgrade[] {
  return cardsOfSection(ship, end).filter(({ xws }) => {
    const { slot, slotCount } = upgradeCard(xws);
    return (
      slotCount === 1 &&
      (slot === 'torpedo' || slot === 'missile' ? 'hardpoint' : slot) === layoutOf(ship).crippled?.[end].slot
    );
  });
}

/** Turns a section's card over. Its shields and damage cards go, and nothing can save its upgrades but `kept`. */
export function cripple(game: Game, ship: Ship, end: End, kept: Upgrade | undefined): void {
  game.alter(sectionOf(ship, end), { crippled: true });
  game.emit('section-crippled', { ship: ship.id, section: end });
  addShields(ship, -shieldsOn(ship, end), end);
  for (const damage of ship.damage.filter(({ section }) => section === end)) toDiscardPile(game, ship, damage);
  for (const upgrade of cardsOfSection(ship, end).filter((card) => card !== kept)) {
    game.alter(upgrade, { discarded: true });
    game.emit('upgrade-discarded', { ship: ship.id, upgrade: upgrade.xws });
  }
}

/** Cripples any section that has no hull left, and takes away what the ship can no longer hold. */
export const assessDamage = shipStep<ShipEvent>('assess-damage', {
  cripple: (game, { ship: id }) => {
    const ship = game.ship(id);
    const end = hasTwoCards(ship) && soundSections(ship).find((sound) => sectionHullLeft(game, ship, sound) === 0);
    if (!end) return null;
    const cards = upgradesToKeep(ship, end).filter(
      (card, index, all) => all.findIndex(({ xws }) => xws === card.xws) === index,
    );
    const keep = (card?: Upgrade): Flow => {
      cripple(game, ship, end, card);
      return AGAIN;
    };
    if (cards.length === 0) return keep();
    return ask({
      seat: ship.seat,
      kind: 'choice',
      ship: id,
      question: 'keep-upgrade',
      values: { section: end },
      prompt: `${ship.name}: choose the upgrade that its crippled ${end} section keeps`,
      offers: cards.map((card) => offer(card.xws, `Keep ${upgradeCard(card.xws).name}`, () => keep(card))),
    });
  },
  limits: (game, { ship: id }) => {
    const ship = game.ship(id);
    const excess = ship.shields - shieldValueOf(game, ship);
    return [excess > 0 && changeShields({ ship: id, by: -excess }), changeEnergy({ ship: id, by: 0 })];
  },
});
