import { hasToken } from '../../../core/index.js';
import { may, receive, remove, shipsAt, upgrade } from '../../vocabulary/index.js';

export const grandMoffTarkin = upgrade('grandmofftarkin', {
  startOfCombat: may({
    choices: (context) =>
      shipsAt(context, 'other', 1, 4).flatMap((ship) => [
        ...(ship.sections
          ? []
          : [
              {
                id: `${ship.id}:assign`,
                label: `give ${ship.name} a focus token`,
                purpose: 'help' as const,
                target: ship.id,
              },
            ]),
        ...(hasToken(ship, 'focus')
          ? [
              {
                id: `${ship.id}:remove`,
                label: `take a focus token from ${ship.name}`,
                purpose: 'hinder' as const,
                target: ship.id,
              },
            ]
          : []),
      ]),
    do: ({ target, choice }) => (choice.endsWith(':assign') ? receive(target, 'focus') : remove(target, 'focus')),
  }),
});
