import { upgradeCard } from '../../catalog/index.js';
import {
  type Ability,
  AGAIN,
  ask,
  type Cost,
  type Flow,
  Game,
  type Nothing,
  offer,
  pass,
  type Query,
  type Ship,
  type ShipEvent,
  shipStep,
  timing,
  type Timings,
  tokensOn,
  type Upgrade,
} from '../../core/index.js';
import { type Maneuver, type ManeuverId, maneuverOf } from '../../geometry/index.js';
import { changeShields } from '../damage/damage.js';
import { dialOf } from '../stats.js';
import { changeCardTokens, equippedOn } from '../upgrades.js';
import { crippledSideOf, typeOfSection } from './sections.js';

declare module '../../core/hooks.js' {
  interface Timings {
    /** Energy has been moved from the ship to one of its cards. */
    energyAllocated: ShipEvent;
    /** The "Use Energy" step, in which "Energy:" abilities resolve. */
    useEnergy: ShipEvent;
    /** A recover action has begun, and its energy has yet to be spent. */
    recovering: ShipEvent;
  }
  interface Queries {
    /** In the "Gain Energy" step. */
    energyGained: Query<number, { maneuver: Maneuver }>;
    /** The most shields that one recover action restores. */
    recoverLimit: Query<number>;
    energyLimit: Query<number>;
  }
  interface Checks {
    /** It need not spend all of its energy on a recover action. */
    recoversInPart: Nothing;
  }
}

export const energyOf = (ship: Ship): number => ship.energy ?? 0;

export function energyLimitOf(game: Game, ship: Ship): number {
  if (!ship.sections) return 0;
  return game.query('energyLimit', ship, crippledSideOf(ship, 'aft')?.energy ?? typeOfSection(ship, 'aft').energy ?? 0);
}

export const energyOn = ({ tokens }: Upgrade): number => tokens?.energy ?? 0;

/** How much energy a card can store. The figure on a title is a change to the ship's limit instead. */
export function energyCapacityOf({ xws }: Upgrade): number {
  const { slot, energy } = upgradeCard(xws);
  return slot === 'title' ? 0 : (energy ?? 0);
}

/** Gains or loses energy. Whatever is over the limit is lost at once. */
export const changeEnergy = shipStep<ShipEvent & { by: number }>('change-energy', {
  change: (game, { ship: id, by }) => {
    const ship = game.ship(id);
    const energy = Math.max(0, Math.min(energyOf(ship) + by, energyLimitOf(game, ship)));
    if (energy === energyOf(ship)) return;
    game.emit('energy-changed', { ship: id, change: energy - energyOf(ship), energy });
    ship.energy = energy;
  },
});

/** "Spend energy to...", from the ship. */
export const spendingEnergy = <E>(amount = 1): Cost<E> => ({
  prices: ['energy'],
  canPay: ({ self }) => energyOf(self) >= amount,
  pay: ({ self, locals }) => {
    // A damage card can take its toll on an action after the action has been chosen.
    locals.paid = energyOf(self) >= amount;
    return locals.paid && changeEnergy({ ship: self.id, by: -amount });
  },
});

export const allocateEnergy = shipStep<ShipEvent>('allocate-energy', {
  choose: (game, { ship: id }) => {
    const ship = game.ship(id);
    const cards = equippedOn(ship);
    const offers = cards.flatMap((card, index) => {
      const max = Math.min(energyOf(ship), energyCapacityOf(card) - energyOn(card));
      if (max <= 0) return [];
      const copy = cards.slice(0, index + 1).filter(({ xws }) => xws === card.xws).length;
      const label = `Move energy to ${upgradeCard(card.xws).name}${card.section ? ` (${card.section})` : ''}`;
      const take = (amount: unknown): Flow => [
        changeEnergy({ ship: id, by: -Number(amount) }),
        changeCardTokens({ ship: id, uid: card.uid, token: 'energy', change: Number(amount) }),
        timing('energyAllocated', { ship: id }),
        AGAIN,
      ];
      return offer(`allocate:${card.xws}${copy > 1 ? `#${copy}` : ''}`, label, take, {
        source: { type: 'upgrade', card: card.xws, ship: id },
        purpose: 'allocate-energy',
        input: { type: 'count', min: 1, max, default: max },
      });
    });
    return ask({
      seat: ship.seat,
      kind: 'choice',
      ship: id,
      question: 'allocate-energy',
      prompt: `${ship.name}: allocate energy`,
      offers: [...offers, pass('Done')],
      default: 'pass',
    });
  },
});

/** The three steps between a huge ship's maneuver and its actions. */
export const energySteps = shipStep<ShipEvent & { maneuver: ManeuverId }>('energy-steps', {
  gain: (game, { ship: id, maneuver }) => {
    const ship = game.ship(id);
    const printed = dialOf(ship).find((entry) => entry.maneuver === maneuver)?.energy ?? 0;
    const gained =
      game.query('energyGained', ship, printed, { maneuver: maneuverOf(maneuver) }) - tokensOn(ship, 'ion');
    return gained > 0 && changeEnergy({ ship: id, by: gained });
  },
  allocate: (_, { ship }) => allocateEnergy({ ship }),
  use: (game, { ship }) =>
    !game.ship(ship).round.skipsUseEnergy && timing('useEnergy', { ship }, { prompt: 'use energy?' }),
});

export const RECOVER: Ability<Timings['action']> = {
  mode: 'may',
  id: 'recover',
  label: 'Recover',
  purpose: 'recover',
  choices: ({ game, self }) => {
    const max = energyOf(self);
    return [
      game.holds('recoversInPart', self) ? { id: '', input: { type: 'count', min: 0, max, default: max } } : { id: '' },
    ];
  },
  do: ({ self }) => timing('recovering', { ship: self.id }),
  later: {
    restore: ({ game, self, locals, amount }) => {
      const spent = Math.min(energyOf(self), locals.input === undefined ? Infinity : amount);
      return (
        spent > 0 && [
          changeEnergy({ ship: self.id, by: -spent }),
          changeShields({ ship: self.id, by: game.query('recoverLimit', self, spent) }),
        ]
      );
    },
  },
};
