import { type Call, type Context, type Cost, type DieKind, into, type Ship } from '../../core/index.js';
import {
  changeShields,
  discardUpgrade,
  hullLeft,
  piecesExposed,
  rangeBetween,
  rollDice,
  shieldValueOf,
  sufferDamage,
} from '../../play/index.js';
import { shipsAt } from './ships.js';
import { damageEach } from './simultaneous.js';

/** The ship suffers damage from this card. */
export const suffer = ({ source }: Context<unknown>, ship: Ship, hits = 1, crits = 0): Call =>
  sufferDamage({ ship: ship.id, hits, crits, cause: 'card', by: source.ship ?? undefined });

/** Rolls dice outside an attack. The next stage finds the results in `rolled`. */
export const roll = (ship: Ship, kind: DieKind = 'attack', count = 1): Call =>
  into('rolled', rollDice({ ship: ship.id, kind, count, cause: 'card' }));

export const discardThis = ({ self, source }: Context<unknown>): Call =>
  discardUpgrade({ ship: self.id, uid: source.uid });

export const recoverShield = (ship: Ship): Call => changeShields({ ship: ship.id, by: 1 });

export const lacksShields = ({ game, self }: Context<unknown>): boolean => self.shields < shieldValueOf(game, self);

export const hasHull = ({ game, self }: Context<unknown>): boolean => hullLeft(game, self) > 0;

/** "Suffer damage to...". A ship with no hull left has nothing to pay with. */
export const suffering = <E>(hits = 1): Cost<E> => ({
  prices: ['damage'],
  canPay: hasHull,
  pay: (context) => suffer(context, context.self, hits),
});

/** "Each other ship at Range 1 of" `centre` "suffers 1 damage". */
export const damageShipsNear = (context: Context<unknown>, centre: Ship): Call[] =>
  damageEach(context, [
    ...shipsAt(context, 'other', 1, 1, centre),
    ...piecesExposed(context.game).filter((piece) => piece !== centre && rangeBetween(centre, piece) === 1),
  ]);

/** The ship suffers uncanceled results of the attack in the defender's place. */
export function sufferInstead({ attack }: Context<unknown>, ship: Ship, hits: number, crits: number): Call {
  attack.hits -= hits;
  attack.crits -= crits;
  return sufferDamage({ ship: ship.id, hits, crits, cause: 'attack', by: attack.attacker });
}
