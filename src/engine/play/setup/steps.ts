import {
  ask,
  type Ask,
  type Flow,
  type Game,
  type Offer,
  type Query,
  type Ship,
  type SideId,
} from '../../core/index.js';
import { RANGE_BAND } from '../../geometry/index.js';
import { type Searches, shipOffer, type Siting } from './placement.js';
import { grown } from './zones.js';

declare module '../../core/hooks.js' {
  interface Timings {
    beforePlacingForces: Nothing;
    afterPlacingForces: Nothing;
  }
  interface Queries {
    /** Where the ship may be placed during set-up. */
    siting: Query<Siting>;
  }
}

/** In set-up, a zone that earlier ships have filled grows a band at a time, up to this many. */
const MOST_GROWTH = 3;

/** Has one of these ships placed, by its own seat unless `by` names a side. Null if there is none, or no room for any. */
export function askToPlace(
  game: Game,
  candidates: readonly Ship[],
  sitingOf: (ship: Ship) => Siting,
  placed: (ship: Ship) => Flow,
  by?: SideId,
): Ask | null {
  const [first] = candidates;
  if (!first) return null;
  const ships = candidates.filter(({ seat }) => seat === first.seat);
  const { phase, area } = game.state;
  const searches: Searches = new Map();
  const offersWith = (bands: number): Offer[] =>
    ships.flatMap((ship) => {
      const usual = sitingOf(ship);
      const given = bands > 0 ? { ...usual, zone: grown(usual.zone, bands * RANGE_BAND, area) } : usual;
      const siting = phase === 'setup' ? game.query('siting', ship, given) : given;
      return shipOffer(game, ship, siting, () => placed(ship), searches) ?? [];
    });
  let offers = offersWith(0);
  for (let bands = 1; offers.length === 0 && phase === 'setup' && bands <= MOST_GROWTH; bands++)
    offers = offersWith(bands);
  if (offers.length === 0) return null;
  const seat = by === undefined ? first.seat : game.captainOf(by);
  return ask({
    seat,
    kind: 'place',
    ship: ships.length === 1 && seat === first.seat ? first.id : undefined,
    question: 'place-ship',
    prompt: 'Place a ship',
    offers,
  });
}
