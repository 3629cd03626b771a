import type { ShipEvent } from '../../../core/index.js';
import { all, attackNotYetQueued, extraAttack, pilot } from '../../vocabulary/index.js';

const attackWounded = extraAttack<ShipEvent>({
  limit: 'round',
  when: all(
    ({ subject }) => !subject.doomed && !subject.fixture,
    // A ship is still the defender while "after attacking" abilities damage it.
    ({ game, subject }) => game.attack?.defender !== subject.id,
    attackNotYetQueued,
  ),
  only: ({ event }) => ({ target: event.ship }),
});

export const captainJostero = pilot('captainjostero', {
  enemy: {
    damageSuffered: {
      ...attackWounded,
      // One attack can hurt several bystanders, so each option says which ship it is for.
      choices: (context) =>
        (attackWounded.choices?.(context) ?? []).map((choice) => ({
          ...choice,
          label: `attack ${context.subject.name}`,
          target: context.subject.id,
        })),
    },
  },
});
