import { AGAIN, Context, offer, type Ship, wording } from '../../../core/index.js';
import { dock, dockedTo, shipChoices, typeOf } from '../../../play/index.js';
import { askToDecline, may, squadShips, upgrade } from '../../vocabulary/index.js';

const CLAMPED = ['tiefighter', 'tieinterceptor', 'tiebomber', 'tieadvanced'];

function dockable(context: Context<unknown>): Ship[] {
  const docked = dockedTo(context.game, context.self);
  const types = docked[0] ? [typeOf(docked[0])?.xws] : CLAMPED;
  return docked.length >= 4
    ? []
    : squadShips(context, 'friendly').filter(
        (ship) => ship.status === 'reserve' && types.includes(typeOf(ship)?.xws ?? ''),
      );
}

export const dockingClamps = upgrade('dockingclamps', {
  beforePlacingForces: may({
    purpose: 'trade-off',
    choices: (context) => shipChoices(dockable(context), 'dock'),
    do: ({ self, choice }) => dock({ ship: choice, carrier: self.id }),
    later: {
      others: (context) =>
        askToDecline(
          context.self,
          wording('dock-another', 'dock another ship?'),
          dockable(context).map(({ id, name }) =>
            offer(
              `card:dockingclamps:${id}`,
              `Dock ${name}`,
              () => [dock({ ship: id, carrier: context.self.id }), AGAIN],
              { target: id },
            ),
          ),
        ),
    },
  }),
});
