import { discarding, may, shipsAt, treatSkillAs, upgrade } from '../../vocabulary/index.js';

export const carlistRieekan = upgrade('carlistrieekan', {
  startOfActivation: may({
    cost: discarding(),
    do: (context) => shipsAt(context, 'friendly', 1, Infinity).map((ship) => treatSkillAs(context, ship, 12, 'phase')),
  }),
});
