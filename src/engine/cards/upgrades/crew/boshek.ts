import type { DialEntry } from '../../../catalog/index.js';
import { effect, type Ship, wording } from '../../../core/index.js';
import { dialOf } from '../../../play/index.js';
import { askOwner, dialTurns, hasHiddenDial, lookAtDial, may, upgrade } from '../../vocabulary/index.js';

/** The card data has no printed order, so a dial is taken to be a ring in the order that the catalog lists it. */
function adjacentOn(ship: Ship): DialEntry[] {
  const ring = dialOf(ship);
  const at = ring.findIndex(({ maneuver }) => maneuver === ship.dial?.maneuver);
  return [at - 1, (at + 1) % ring.length].flatMap((index) => ring.at(index) ?? []);
}

const undeterred = effect('flies-red-while-stressed', { fliesRedWhileStressed: () => true });

export const boShek = upgrade('boshek', {
  uses: [undeterred],
  anyShip: {
    activating: may({
      when: ({ self, subject }) => self.touching.includes(subject.id) && hasHiddenDial(subject),
      do: (context) => {
        lookAtDial(context, context.subject);
        return undeterred({ source: context.source, target: context.subject.id, until: 'turn' });
      },
      later: {
        rotate: ({ game, subject }) =>
          askOwner(
            subject,
            wording('rotate-dial-to-adjacent', 'rotate the dial to an adjacent maneuver'),
            dialTurns(game, subject, adjacentOn(subject)),
          ),
      },
    }),
  },
});
