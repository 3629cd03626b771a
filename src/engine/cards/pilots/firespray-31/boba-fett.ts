import { Context } from '../../../core/index.js';
import type { ManeuverId } from '../../../geometry/index.js';
import { dialOf, type RevealEvent } from '../../../play/index.js';
import {
  attackingOrDefending,
  canRotateTo,
  may,
  pilot,
  reroll,
  revealed,
  rotateTo,
  shipsAt,
} from '../../vocabulary/index.js';

function otherBank(context: Context<RevealEvent>): ManeuverId {
  const { speed, side } = revealed(context);
  return `${speed}-bank-${side < 0 ? 'right' : 'left'}`;
}

export const bobaFettImperial = pilot(
  'bobafett',
  {
    changeDial: may({
      purpose: 'change-maneuver',
      when: (context) =>
        revealed(context).kind === 'bank' &&
        dialOf(context.self).some(({ maneuver }) => maneuver === otherBank(context)) &&
        canRotateTo(context.game, context.self, otherBank(context)),
      do: (context) => rotateTo(context, otherBank(context)),
    }),
  },
  { faction: 'imperial' },
);

export const bobaFettScum = pilot(
  'bobafett',
  attackingOrDefending(reroll({ count: (context) => shipsAt(context, 'enemy', 1).length })),
  { faction: 'scum' },
);
