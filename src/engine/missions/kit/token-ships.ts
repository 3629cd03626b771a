import type { Difficulty } from '../../catalog/index.js';
import {
  AGAIN,
  ask,
  type Ask,
  type Flow,
  type Game,
  offer,
  pass,
  type Ship,
  type SideId,
  type TokenProfile,
} from '../../core/index.js';
import { type Footprint, type ManeuverId, maneuverOf, poseAfter } from '../../geometry/index.js';
import { activate, addShip, askToPlace, dialOf, difficultyOf, type Siting } from '../../play/index.js';
import type { Task } from '../mission.js';
import { type Lazy, valueOf } from './set-up.js';
import { shipsOfType } from './ships.js';

/** A token that counts as a small ship of pilot skill 0. */
export interface TokenShip {
  type: string;
  name: string;
  side: SideId;
  footprint: Footprint;
  stats: Lazy<Omit<TokenProfile, 'type' | 'dial'>>;
  /** The colour of its maneuvers; without one, it never moves. */
  flies?: Difficulty;
  maneuvers?: ManeuverId[];
}

/** What the official missions' tokens can fly. */
export const TOKEN_MANEUVERS: ManeuverId[] = ['2-straight', '1-bank-left', '1-bank-right'];

export function addTokenShip(game: Game, token: TokenShip): Ship {
  const { type, name, side, footprint, stats, flies, maneuvers = TOKEN_MANEUVERS } = token;
  const dial = flies ? maneuvers.map((maneuver) => ({ maneuver, difficulty: flies })) : [];
  return addShip(game, { side, name, card: { type, ...valueOf(stats, game), dial }, footprint: { ...footprint } });
}

export const musterTokenShips =
  (token: TokenShip, count = 1): Task =>
  (game) => {
    for (let number = 1; number <= count; number++)
      addTokenShip(game, count > 1 ? { ...token, name: `${token.name} ${number}` } : token);
  };

/** Tokens of one type are alike, so they are placed in order. */
export const placeTokenShips =
  ({ type }: TokenShip, site: Lazy<Siting>, by?: SideId): Task =>
  (game) => {
    const next = shipsOfType(game, type)
      .filter(({ status }) => status === 'reserve')
      .slice(0, 1);
    return askToPlace(
      game,
      next,
      () => valueOf(site, game),
      () => AGAIN,
      by,
    );
  };

/** Has a token ship fly one of its maneuvers, as its move of this round. Ionized, it drifts like any ship. */
export function flyToken(game: Game, ship: Ship, mayStay: boolean, then: () => Flow): Flow | Ask {
  const go = (maneuver?: ManeuverId): Flow => {
    ship.round.activated = true;
    ship.dial = maneuver ? { maneuver, revealed: false, seenBy: [] } : null;
    return [activate({ ship: ship.id }), then()];
  };
  if (ship.round.ionized) return go();
  const offers = dialOf(ship)
    .filter(({ maneuver }) => !game.holds('cannotBeAssigned', ship, { maneuver: maneuverOf(maneuver) }))
    .map(({ maneuver, difficulty }) =>
      offer(maneuver, maneuver.replaceAll('-', ' '), () => go(maneuver), {
        maneuver,
        difficulty: difficultyOf(game, ship, maneuver, difficulty),
        pose: poseAfter(ship, maneuverOf(maneuver)),
      }),
    );
  const stay = pass('Stay', () => {
    ship.round.activated = true;
    return then();
  });
  return ask({
    seat: ship.seat,
    kind: 'choice',
    ship: ship.id,
    question: 'choose-maneuver',
    prompt: `${ship.name}: choose a maneuver`,
    offers: mayStay || offers.length === 0 ? [...offers, stay] : offers,
  });
}
