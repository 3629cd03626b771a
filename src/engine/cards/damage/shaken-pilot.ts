import { ask, type Ask, type Context, isStressed, offer } from '../../core/index.js';
import { maneuverOf } from '../../geometry/index.js';
import { dialOf, maneuverChoice, type RevealEvent } from '../../play/index.js';
import { atOnce, canRotateTo, damage, revealed, rotateTo } from '../vocabulary/index.js';
import { turnDown } from './vocabulary.js';

function opponentSteers(context: Context<RevealEvent>): Ask {
  const { game, self } = context;
  const offers = dialOf(self)
    .filter(({ maneuver }) => maneuverOf(maneuver).kind !== 'straight' && canRotateTo(game, self, maneuver))
    .map((entry) => maneuverChoice(game, self, entry, 'Make it fly'))
    .filter(({ difficulty }) => difficulty !== 'red' || !isStressed(self))
    .map(({ id, label, ...details }) =>
      offer(id, label, () => rotateTo(context, id), { ...details, ship: self.id, purpose: 'change-maneuver' }),
    );
  const prompt = `${self.name} cannot fly straight: choose its maneuver`;
  return ask({
    seat: game.captainOf(game.opponentOf(self.side)),
    kind: 'choice',
    question: 'choose-enemy-maneuver',
    values: { target: self.id },
    prompt,
    offers,
  });
}

export const shakenPilot = damage(['core2'], 'shaken-pilot', {
  cannotBeAssigned: ({ event }) => event.maneuver.kind === 'straight',
  cannotRotateDialTo: ({ game, event }) => game.state.phase === 'planning' && event.maneuver.kind === 'straight',
  // It has no `when`, so that it looks once, before any ability has changed the maneuver.
  changeDial: atOnce({
    quiet: true,
    do: (context) => revealed(context).kind === 'straight' && opponentSteers(context),
  }),
  dialRevealed: atOnce({ do: turnDown }),
});
