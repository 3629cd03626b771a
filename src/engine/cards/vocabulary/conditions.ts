import type { Call, Context, Ship } from '../../core/index.js';
import { assignCondition, equippedOn, removeCondition } from '../../play/index.js';

export const assign = ({ self }: Context<unknown>, ship: Ship, xws: string): Call =>
  assignCondition({ ship: ship.id, xws, by: self.id });

/** The `when` of a pilot ability that assigns a condition, which a ship that has only copied it may be denied. */
export const canAssign = ({ game, self, source }: Context<unknown>): boolean =>
  !game.holds('cannotAssignConditions', self, { source });

/** For a condition: "remove this card". */
export const removeThis = ({ self, source }: Context<unknown>): Call =>
  removeCondition({ ship: self.id, uid: source.uid });

export const isEquippedWith = (ship: Ship, xws: string): boolean => equippedOn(ship).some((card) => card.xws === xws);

/** The ships of a squad, wherever they are: for what is chosen before or as the game starts. */
export const squadShips = ({ game, self }: Context<unknown>, whose: 'friendly' | 'enemy'): Ship[] =>
  game.state.ships.filter(
    ({ side, card, status }) =>
      typeof card === 'string' && status !== 'destroyed' && (side === self.side) === (whose === 'friendly'),
  );
