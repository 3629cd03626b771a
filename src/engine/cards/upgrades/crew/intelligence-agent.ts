import { chooseShip, hasHiddenDial, lookAtDial, may, upgrade } from '../../vocabulary/index.js';

export const intelligenceAgent = upgrade('intelligenceagent', {
  startOfActivation: may({
    choices: chooseShip('enemy', [1, 2], hasHiddenDial),
    do: (context) => lookAtDial(context, context.target),
  }),
});
