import { affectEach } from '../../../play/index.js';
import { must, pilot, tractor } from '../../vocabulary/index.js';

export const unkarPlutt = pilot('unkarplutt', {
  endOfActivation: must({
    when: ({ self }) => self.touching.length > 0,
    do: (context) =>
      affectEach(
        context.self.seat,
        context.self.touching.map((id) => context.game.ship(id)),
        { impact: () => ['anything'], do: (ship) => tractor(context, ship) },
      ),
  }),
});
