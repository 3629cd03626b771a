import { may, pilot, shipsAt, sufferInstead } from '../../vocabulary/index.js';

export const princeXizor = pilot('princexizor', {
  hitByAttack: may({
    choices: (context) =>
      shipsAt(context, 'other-friendly', 1).flatMap(({ id, name }) =>
        (['hit', 'crit'] as const)
          .filter((result) => context.attack[`${result}s`] > 0)
          .map((result) => ({ id: `${id}:${result}`, label: `${name} suffers 1 ${result}`, target: id })),
      ),
    do: (context) => {
      const crits = Number(context.choice.endsWith(':crit'));
      return sufferInstead(context, context.target, 1 - crits, crits);
    },
  }),
});
