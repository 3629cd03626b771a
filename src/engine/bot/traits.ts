import { PILOTS } from '../catalog/index.js';
import type { Rulebook, Traits } from '../core/index.js';
import type { ShipView } from '../view/index.js';

export const traitsOfUpgrade = (rulebook: Rulebook, xws: string): Traits => rulebook.find('upgrade', xws)?.traits ?? {};

/** The traits of a ship's pilot and of the upgrades that it still has. */
export function traitsOfShip(rulebook: Rulebook, { pilot, ship, upgrades }: ShipView): Traits[] {
  const cards = PILOTS.filter((card) => card.xws === pilot && card.ship === ship);
  return [
    ...cards.map(({ key }) => rulebook.find('pilot', key)?.traits ?? {}),
    ...upgrades.filter(({ discarded }) => !discarded).map(({ xws }) => traitsOfUpgrade(rulebook, xws)),
  ];
}
