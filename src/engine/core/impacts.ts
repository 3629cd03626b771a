import type { ShipId } from './ship.js';

/** Something that a mandatory effect reads or changes. It tells whether its player need be asked for an order. */
export type Impact =
  /** It could set off other cards, so there is no telling what comes of it. */
  | 'anything'
  | {
      ship: ShipId;
      /** Such as a kind of token. Without it, the whole ship. */
      part?: string;
      /** Names a change that comes out the same whichever of two such goes first, such as adding a token. */
      change?: string;
    };

function clash(a: Impact, b: Impact): boolean {
  if (a === 'anything' || b === 'anything') return true;
  if (a.ship !== b.ship || (a.part && b.part && a.part !== b.part)) return false;
  return a.change === undefined || a.change !== b.change;
}

/** Whether effects that have these impacts could come out differently in another order. */
export const orderMatters = (effects: readonly (readonly Impact[])[]): boolean =>
  effects.length > 1 &&
  effects.some(
    (impacts, index) =>
      impacts.includes('anything') ||
      effects.slice(0, index).some((others) => impacts.some((a) => others.some((b) => clash(a, b)))),
  );
