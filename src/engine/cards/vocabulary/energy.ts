import { upgradeCard } from '../../catalog/index.js';
import {
  type Ability,
  AGAIN,
  Ask,
  type Call,
  type Choice,
  Context,
  type Flow,
  type Hooks,
  isInPlay,
  offer,
  type Ship,
  type ShipId,
  wording,
} from '../../core/index.js';
import { ENDS } from '../../geometry/index.js';
import { changeEnergy, discardDamageCard, energyOf, energyOn, shipChoices, spendingEnergy } from '../../play/index.js';
import { askToDecline, may, plus } from './abilities.js';
import { faceDownCardsOn, placeOnThis } from './card-state.js';
import { type Card, upgrade } from './card.js';
import { weaponHooks, type WeaponSpec } from './weapons.js';

export const gainEnergy = ({ self }: Context<unknown>, by: number): Call => changeEnergy({ ship: self.id, by });

/** A huge ship's title, with the change to the energy limit that is printed on it. */
export function hugeTitle(xws: string, hooks: Hooks): Card {
  return upgrade(xws, { ...hooks, energyLimit: plus(upgradeCard(xws).energy ?? 0) });
}

/** "Attack (energy): Spend this much energy from this card to perform this attack." */
export function energyWeapon(xws: string, cost: number, spec: WeaponSpec, hooks: Hooks = {}): Card {
  const { weapons: arm, uses, traits } = weaponHooks(xws, spec);
  return upgrade(xws, {
    ...hooks,
    uses,
    traits,
    weapons: (weapons, context) => {
      if (energyOn(context.upgrade) < cost) return weapons;
      const charged = (arm?.([], context) ?? []).map((own) => ({
        ...own,
        fire: () => [placeOnThis(context, 'energy', -cost), ...(own.fire?.() ?? [])],
      }));
      return [...weapons, ...charged];
    },
  });
}

/** "Choose ships, and spend 1 energy for each". The first is the ability's choice, and the rest are asked in turn. */
export function perShipForEnergy<E>(
  shipsFor: (context: Context<E>) => Ship[],
  does: (ship: Ship, context: Context<E>) => Flow,
): Ability<E> {
  const others = (context: Context<E>): Ask | null => {
    const { self, locals, choice } = context;
    if (!isInPlay(self) || energyOf(self) === 0) return null;
    const chosen = (locals.note ?? [choice]) as ShipId[];
    const offers = shipsFor(context)
      .filter(({ id }) => !chosen.includes(id))
      .map((ship) => {
        const take = (): Flow => {
          locals.note = [...chosen, ship.id];
          return [gainEnergy(context, -1), does(ship, context), AGAIN];
        };
        return offer(`card:${context.source.card}:${ship.id}`, ship.name, take, { target: ship.id });
      });
    return askToDecline(self, wording('spend-energy-again', 'spend 1 energy on another ship?'), offers);
  };
  return may({
    cost: spendingEnergy(),
    choices: (context) => shipChoices(shipsFor(context)),
    do: (context) => does(context.target, context),
    later: { others },
  });
}

/** Discards one of your face-down damage cards. On a huge ship, the choice is of its section. */
export const repairChoices = ({ self }: Context<unknown>): Choice[] =>
  ENDS.filter((end) => faceDownCardsOn(self).some(({ section }) => section === end)).map((id) => ({
    id,
    label: `discard a face-down ${id} damage card`,
  }));

export function repairChosen({ self, choice }: Context<unknown>): Flow {
  const card = faceDownCardsOn(self).find(({ section }) => section === choice);
  return card && discardDamageCard({ ship: self.id, uid: card.uid });
}
