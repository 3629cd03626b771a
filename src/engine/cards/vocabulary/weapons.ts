import { type Slot, upgradeCard } from '../../catalog/index.js';
import {
  type Ability,
  type Context,
  effect,
  type Flow,
  type Hooks,
  type Ship,
  type ShipEvent,
  type Token,
  type Traits,
} from '../../core/index.js';
import { completeWeapon, discardUpgrade, sufferDamage, type Weapon } from '../../play/index.js';
import { atOnce, type Spec } from './abilities.js';
import { type Card, upgrade } from './card.js';
import { isEquippedWith } from './conditions.js';
import { shipsAt } from './ships.js';
import { giveEach } from './simultaneous.js';
import { receive } from './tokens.js';

export interface WeaponSpec
  extends Pick<Weapon, 'header' | 'spends' | 'twice' | 'reserved' | 'damageOnHit'>, Pick<Traits, 'dealsIon'> {
  /** It can attack outside the firing arc. */
  turret?: boolean;
  /** Firing it discards the card. */
  discards?: boolean;
  /** Hooks that hold for the attack, even though the card has been discarded. */
  during?: Hooks;
}

/** The hooks of a card with an "Attack:" header. Its attack value and range are the card's. */
export function weaponHooks(xws: string, { turret, discards, during, ...rules }: WeaponSpec): Hooks {
  const { header, spends, twice, reserved, damageOnHit, dealsIon } = rules;
  const { name, slot, attack, range } = upgradeCard(xws);
  if (attack === null || range === null) throw new Error(`${name} is not a weapon`);
  const text = during && `firing:${xws}`;
  const firing = text ? effect(text, during) : undefined;
  return {
    uses: firing && [firing],
    traits: { weapon: { turret, header, twice, damageOnHit }, dealsIon },
    weapons: (weapons, { self, source }) => [
      ...weapons,
      completeWeapon({
        header,
        spends,
        discards,
        twice,
        reserved,
        damageOnHit,
        during: text,
        id: xws,
        name,
        slot,
        range,
        uid: source.uid,
        dice: attack,
        arcs: turret ? 'any' : ['primary'],
        fire: () => [
          ...(firing ? [firing({ source, target: self.id, until: 'attack' })] : []),
          ...(discards ? [discardUpgrade({ ship: self.id, uid: source.uid })] : []),
        ],
      }),
    ],
  };
}

export const weapon = (xws: string, spec: WeaponSpec): Card => upgrade(xws, weaponHooks(xws, spec));

/** "Attack (target lock): Spend your target lock and discard this card to perform this attack." */
export const ORDNANCE: WeaponSpec = { header: 'target-lock', spends: true, discards: true };

/** "Attack (target lock): Discard this card to perform this attack." */
export const HOMING: WeaponSpec = { header: 'target-lock', discards: true };

/** Damage that the attack itself does to the defender. */
export const defenderSuffers = ({ attack }: Context<unknown>, hits = 1, crits = 0): Flow =>
  sufferDamage({ ship: attack.defender, hits, crits, cause: 'attack', by: attack.attacker });

/**
 * "If this attack hits, ... Then cancel all dice results." No result is left for a card to pass on, and the weapon has
 * its effect in the "Deal Damage" step.
 */
export const insteadOfDamage = (does: Spec<ShipEvent>['do'], later?: Spec<ShipEvent>['later']): Hooks => ({
  attackHits: atOnce({
    quiet: true,
    do: ({ attack }) =>
      void Object.assign(attack, { canceled: { hits: attack.hits, crits: attack.crits }, hits: 0, crits: 0 }),
  }),
  dealingDamage: atOnce({ quiet: true, when: ({ attack }) => attack.canceled !== undefined, do: does, later }),
});

/** "If this attack hits, ...", on top of its damage. */
export const afterDamage = (does: Spec<ShipEvent>['do']): Ability<ShipEvent> => atOnce({ quiet: true, do: does });

/** "The defender suffers 1 damage and receives ion tokens. Then cancel all dice results." */
export const ionizes = (tokens: number): WeaponSpec => ({
  damageOnHit: 1,
  dealsIon: true,
  during: insteadOfDamage((context) => [defenderSuffers(context), receive(context.defender, 'ion', tokens)]),
});

/** "The defender and each ship at Range 1 of it receives" a token. */
export const giveTokenAroundDefender = (context: Context<unknown>, token: Token): Flow =>
  giveEach(context, shipsAt(context, 'any', 1, 1, context.defender), token);

/** "Your hit results cannot be canceled by defense dice." Crits can be, though hits are left. */
export const UNSTOPPABLE_HITS: Hooks = { uncancelable: (results) => ({ ...results, hits: Infinity }) };

export const isOrdnance = (slot: Slot | null): boolean => slot === 'torpedo' || slot === 'missile';

/** The squad point cost of one of the ship's secondary weapons. */
export const weaponCost = (ship: Ship, xws: string): number =>
  Math.max(0, (upgradeCard.find(xws)?.points ?? 0) - Number(isEquippedWith(ship, 'vaksai')));
