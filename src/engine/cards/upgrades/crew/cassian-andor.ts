import { offer, wording } from '../../../core/index.js';
import { dialOf } from '../../../play/index.js';
import {
  askOwner,
  askToDecline,
  chooseShip,
  dialTurns,
  hasHiddenDial,
  lookAtDial,
  may,
  upgrade,
} from '../../vocabulary/index.js';

export const cassianAndorCrew = upgrade('cassianandor', {
  endOfPlanning: may({
    choices: chooseShip('enemy', [1, 2], hasHiddenDial),
    do: (context) => {
      const { self, target, locals } = context;
      const guesses = dialOf(target).map(({ maneuver }) =>
        offer(maneuver, maneuver.replaceAll('-', ' '), () => {
          locals.note = maneuver;
          lookAtDial(context, target, maneuver);
        }),
      );
      return askOwner(
        self,
        wording('guess-maneuver', `guess the maneuver of ${target.name}`, { target: target.id }),
        guesses,
      );
    },
    later: {
      rotate: ({ game, self, target, locals }) => {
        if (!self.dial || locals.note !== target.dial?.maneuver) return null;
        const others = dialOf(self).filter(({ maneuver }) => maneuver !== self.dial?.maneuver);
        return askToDecline(self, wording('rotate-dial', 'rotate your dial?'), dialTurns(game, self, others));
      },
    },
  }),
});
