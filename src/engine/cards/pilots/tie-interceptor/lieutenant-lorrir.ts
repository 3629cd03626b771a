import { into, wording } from '../../../core/index.js';
import { pathOffers, reposition, repositionChoices, rollPaths } from '../../../play/index.js';
import { askOwner, atOnce, isEquippedWith, pilot, receive } from '../../vocabulary/index.js';

const CURVED_ROLLS = rollPaths(1, true);

const isCurved = (path: string): boolean => CURVED_ROLLS.some(({ id }) => id === path);

export const lieutenantLorrir = pilot('lieutenantlorrir', {
  paths: (paths, { event }) => (event.kind === 'barrel-roll' ? [...paths, ...CURVED_ROLLS] : paths),
  wouldReposition: atOnce({
    // A StarViper that mimics him may have the curved template from its title, for nothing.
    when: ({ self, event }) =>
      event.kind === 'barrel-roll' && isCurved(event.path) && !isEquippedWith(self, 'starvipermkii'),
    do: ({ self }) => into('paid', receive(self, 'stress')),
    later: {
      // With the cost unpaid he still rolls, but with the straight template, and to the side he named if it has room.
      straighten: ({ game, self, event, locals }) => {
        if (locals.paid) return null;
        const straight = repositionChoices(game, self, 'barrel-roll').filter(({ id }) => !isCurved(id));
        const named = straight.filter(({ id }) => event.path.startsWith(id));
        const offers = pathOffers(
          named.length > 0 ? named : straight,
          (path) => `barrel-roll:${path}`,
          (path, slide) => reposition({ ship: self.id, kind: 'barrel-roll', path, slide }),
        );
        return askOwner(self, wording('roll-straight', 'roll with the straight template'), offers);
      },
      'drop-curve': ({ event, locals }) => void (event.prevented = !locals.paid),
    },
  }),
});
