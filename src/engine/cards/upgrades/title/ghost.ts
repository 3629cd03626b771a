import type { Context, Hooks, Ship } from '../../../core/index.js';
import { deploy, dock, dockedTo } from '../../../play/index.js';
import { atOnce, isEquippedWith, may, squadShips, upgrade } from '../../vocabulary/index.js';
import { hasDockedShip } from './vocabulary.js';

const waitingShuttle = (context: Context<unknown>, title: string): Ship | undefined =>
  squadShips(context, 'friendly').find(
    (ship) => ship.status === 'reserve' && ship.squad === context.self.squad && isEquippedWith(ship, title),
  );

const carrierOf = (title: string): Hooks => ({
  beforePlacingForces: atOnce({
    quiet: true,
    do: (context) => {
      const shuttle = waitingShuttle(context, title);
      return shuttle && dock({ ship: shuttle.id, carrier: context.self.id });
    },
  }),
  afterManeuver: may({
    label: 'deploy the docked ship',
    when: hasDockedShip,
    do: ({ game, self }) => dockedTo(game, self).map(({ id }) => deploy({ ship: id, carrier: self.id })),
  }),
});

export const ghost = upgrade('ghost', carrierOf('phantom'));

export const ghostII = upgrade('ghost-swx72', carrierOf('phantomii'));
