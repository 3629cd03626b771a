import { assign, may, pilot, squadShips } from '../../vocabulary/index.js';

export const thweek = pilot('thweek', {
  beforePlacingForces: may({
    choices: (context) =>
      squadShips(context, 'enemy').flatMap(({ id, name }) => [
        { id: `${id}:shadowed`, label: `shadow ${name}`, target: id },
        { id: `${id}:mimicked`, label: `mimic ${name}`, target: id },
      ]),
    do: (context) => assign(context, context.target, context.choice.split(':')[1] ?? ''),
  }),
});
