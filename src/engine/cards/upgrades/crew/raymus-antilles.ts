import { dialOf, difficultyOf } from '../../../play/index.js';
import { chooseShip, hasHiddenDial, lookAtDial, may, receive, upgrade } from '../../vocabulary/index.js';

export const raymusAntilles = upgrade('raymusantilles', {
  startOfActivation: may({
    choices: chooseShip('enemy', [1, 3], hasHiddenDial),
    do: (context) => {
      const { game, target } = context;
      lookAtDial(context, target);
      const entry = dialOf(target).find(({ maneuver }) => maneuver === target.dial?.maneuver);
      return (
        entry && difficultyOf(game, target, entry.maneuver, entry.difficulty) === 'white' && receive(target, 'stress')
      );
    },
  }),
});
