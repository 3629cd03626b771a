import {
  ask,
  type Choice,
  type Flow,
  type Offer,
  pass,
  type ShipEvent,
  shipStep,
  type SideId,
  timing,
} from '../../core/index.js';
import { removeToken } from '../tokens/tokens.js';
import { blockedPaths, reposition, repositionChoices } from './reposition.js';

declare module '../../core/hooks.js' {
  interface Timings {
    afterDecloak: ShipEvent;
  }
}

export const pathOffers = (
  choices: Choice[],
  idOf: (path: string) => string,
  take: (path: string, slide: number) => Flow,
): Offer[] =>
  choices.map(({ id, label = '', ...details }) => ({
    option: { id: idOf(id), label, ...details },
    take: (input) => take(id, typeof input === 'number' ? input : 0),
  }));

/** Offers to spend the ship's cloak token on a decloak. */
export const decloak = shipStep<ShipEvent>('decloak', {
  choose: (game, { ship: id }) => {
    const ship = game.ship(id);
    const offers = pathOffers(
      repositionChoices(game, ship, 'decloak').map((choice) => ({ ...choice, purpose: 'decloak' })),
      (path) => `decloak:${path}`,
      (path, slide) => [
        removeToken({ ship: id, token: 'cloak', spent: true }),
        reposition({ ship: id, kind: 'decloak', path, slide }),
        timing('afterDecloak', { ship: id }),
      ],
    );
    const prompt = `${ship.name}: decloak?`;
    return ask({
      seat: ship.seat,
      kind: 'choice',
      ship: id,
      question: 'decloak',
      prompt,
      offers: [...offers, pass('Do not decloak')],
      missing: () => blockedPaths(game, ship, 'decloak').map((path) => ({ ...path, id: `decloak:${path.id}` })),
      default: 'pass',
    });
  },
});

/** Lets a side boost or roll a ship that has been caught in a tractor beam. */
export const tractorMove = shipStep<ShipEvent & { by: SideId }>('tractor-move', {
  choose: (game, { ship: id, by }) => {
    const ship = game.ship(id);
    const offers = pathOffers(
      repositionChoices(game, ship, 'tractor-beam'),
      (path) => `${path === 'straight' ? 'boost' : 'barrel-roll'}:${path}`,
      (path, slide) => reposition({ ship: id, kind: 'tractor-beam', path, slide }),
    );
    const prompt = `${ship.name} is in a tractor beam: move it?`;
    return ask({
      seat: game.captainOf(by),
      kind: 'choice',
      question: 'tractor-move',
      values: { target: id },
      prompt,
      offers: [...offers, pass('Leave it')],
      default: 'pass',
    });
  },
});
