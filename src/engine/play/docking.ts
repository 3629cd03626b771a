import { upgradeCard } from '../catalog/index.js';
import {
  ask,
  effect,
  type Flow,
  type Game,
  type Hooks,
  into,
  type Offer,
  offer,
  type Query,
  type Ship,
  type ShipEvent,
  type ShipId,
  step,
  timing,
} from '../core/index.js';
import {
  basesOverlap,
  edgesCrossed,
  fly,
  footprintOf,
  maneuverOf,
  movedTo,
  type Pose,
  shifted,
} from '../geometry/index.js';
import { performAction } from './actions/actions.js';
import { layDamageCard } from './damage/deck.js';
import { checkDestroyed, destroyShip, leaveTable, removeDestroyed } from './damage/destruction.js';
import { type Guides, poseAtGuides } from './movement/guides.js';
import { courseFor, executeManeuver, maneuverChoice, type ManeuverEvent } from './movement/maneuver.js';
import { dialOf } from './stats.js';
import { shipsAround } from './table.js';
import { chooseFace } from './upgrades.js';

interface Berth extends ShipEvent {
  carrier: ShipId;
}

declare module '../core/hooks.js' {
  interface Timings {
    /** The ship is off the table, so of its own abilities only `offTable` ones answer. */
    docked: Berth;
    /** It has made its maneuver, and has yet to act. */
    deployed: Berth;
  }
  interface Queries {
    /** How many ships a carrier may deploy after one maneuver. */
    deployLimit: Query<number>;
  }
}

export const dockedTo = ({ state }: Game, { id }: Ship): Ship[] =>
  state.ships.filter(({ status, carrier }) => status === 'docked' && carrier === id);

export const dock = step<Berth>('dock', {
  dock: (game, { ship: id, carrier }) => {
    const ship = game.ship(id);
    leaveTable(game, ship, 'docked');
    ship.carrier = carrier;
    game.emit('ship-docked', { ship: id, carrier });
    return timing('docked', { ship: id, carrier });
  },
});

interface Deployment extends Berth {
  /** The rear ones unless stated. */
  guides?: Guides[];
  /** The carrier is being destroyed, and the ship cannot attack this round. */
  emergency?: boolean;
  flown?: ManeuverEvent;
}

export const shaken = effect('deployed-in-emergency', { cannotAttack: () => true });

/** Where the ship would stand if the carrier's guides were its own front ones. */
const startingPose = (ship: Ship, carrier: Ship, guides: Guides): Pose =>
  shifted(poseAtGuides(carrier, guides), 0, -footprintOf(ship).length / 2);

function deployOffers(game: Game, { ship: id, carrier, guides = ['rear'] }: Deployment): Offer[] {
  const ship = game.ship(id);
  const others = shipsAround(game, ship);
  const forward = dialOf(ship).filter(
    ({ maneuver }) => maneuverOf(maneuver).speed > 0 && !maneuverOf(maneuver).reverse,
  );
  return guides.flatMap((from) => {
    const start = startingPose(ship, game.ship(carrier), from);
    return forward.map((entry) => {
      const { label, difficulty } = maneuverChoice(game, ship, entry, `From the ${from} guides:`);
      const { pose } = fly(movedTo(ship, start), maneuverOf(entry.maneuver), others);
      const take = (): Flow => {
        if (others.some((other) => basesOverlap(movedTo(ship, pose), other))) return destroyShip({ ship: id });
        game.alter(ship, { status: 'in-play', pose: start, carrier: undefined });
        ship.round.activated = true;
        game.emit('ship-deployed', { ship: id, carrier });
        const course = courseFor(game, ship, entry.maneuver, entry.difficulty);
        return into('flown', executeManeuver({ ship: id, course }));
      };
      return offer(guides.length > 1 ? `${from}:${entry.maneuver}` : entry.maneuver, label, take, {
        maneuver: entry.maneuver,
        pose,
        difficulty,
      });
    });
  });
}

/** Brings a ship on to the table by a maneuver from the carrier's guides. With no room on the template, it is lost. */
export const deploy = step<Deployment>('deploy', {
  prepare: (game, { ship, emergency }) => [
    game
      .ship(ship)
      .upgrades.filter(({ xws, face }) => !face && upgradeCard(xws).faces.length > 0)
      .map(({ uid }) => chooseFace({ ship, uid })),
    emergency &&
      shaken({ source: { type: 'rule', card: 'standard', ship: null, uid: 0 }, target: ship, until: 'round' }),
  ],
  maneuver: (game, locals) => {
    const ship = game.ship(locals.ship);
    const offers = deployOffers(game, locals);
    const isSafe = ({ option: { pose = ship.pose } }: Offer): boolean =>
      edgesCrossed(movedTo(ship, pose), game.state.area).length === 0 &&
      !shipsAround(game, ship).some((other) => basesOverlap(movedTo(ship, pose), other));
    return ask({
      seat: ship.seat,
      kind: 'choice',
      ship: ship.id,
      question: 'choose-deploy-maneuver',
      prompt: `${ship.name}: choose a maneuver to deploy with`,
      offers,
      default: offers.find(isSafe)?.option.id,
    });
  },
  act: (_, { ship, carrier, flown }) =>
    flown && [
      checkDestroyed({ ship }),
      removeDestroyed({}),
      timing('shipPlaced', { ship }),
      timing('deployed', { ship, carrier }),
      flown.overlapped.length + flown.obstacles.length === 0 && performAction({ ship, free: true }),
    ],
});

/** The ship is still docked, so none of its cards can answer the damage card. */
export const scramble = step<Berth>('scramble', {
  damage: (game, { ship: id, carrier }) => {
    layDamageCard(game, game.ship(id));
    return deploy({ ship: id, carrier, emergency: true });
  },
});

const isCarrier = ({ game, self }: { game: Game; self: Ship }): boolean => dockedTo(game, self).length > 0;

export const DOCKING_RULES = {
  destroyed: {
    mode: 'first',
    when: isCarrier,
    do: ({ game, self }) => dockedTo(game, self).map(({ id }) => scramble({ ship: id, carrier: self.id })),
  },
  shipRemoved: {
    mode: 'first',
    when: isCarrier,
    do: ({ game, self, event }) => dockedTo(game, self).map(({ id }) => destroyShip({ ship: id, fled: event.fled })),
  },
} satisfies Hooks;
