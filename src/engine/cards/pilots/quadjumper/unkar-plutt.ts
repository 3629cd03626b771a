import { must, pilot, tractor } from '../../vocabulary/index.js';

export const unkarPlutt = pilot('unkarplutt', {
  endOfActivation: must({
    when: ({ self }) => self.touching.length > 0,
    do: (context) => context.self.touching.map((id) => tractor(context, context.game.ship(id))),
  }),
});
