import type { Difficulty } from '../../catalog/index.js';
import {
  AGAIN,
  ask,
  type Context,
  type Game,
  isFlying,
  offer,
  pass,
  type Ship,
  type SideId,
  type TokenProfile,
} from '../../core/index.js';
import { type Footprint, type ManeuverId, maneuverOf, poseAfter } from '../../geometry/index.js';
import {
  activate,
  addShip,
  askToPlace,
  dialOf,
  difficultyOf,
  gainToken,
  rangeBetween,
  settle,
  type Siting,
} from '../../play/index.js';
import type { SpecialRule, Task } from '../mission.js';
import { always } from './script.js';
import { type Lazy, valueOf } from './set-up.js';
import { isOfType, isTokenShip, shipsOfType } from './ships.js';

/** A token that counts as a small ship of pilot skill 0. */
export interface TokenShip {
  type: string;
  name: string;
  side: SideId;
  footprint: Footprint;
  stats: Lazy<Omit<TokenProfile, 'type' | 'dial'>>;
  /** The colour of its three maneuvers; without one, it never moves. */
  flies?: Difficulty;
}

/** What every mission token that flies can do. */
export const TOKEN_MANEUVERS: ManeuverId[] = ['2-straight', '1-bank-left', '1-bank-right'];

export const musterTokenShips =
  ({ type, name, side, footprint, stats, flies }: TokenShip, count = 1): Task =>
  (game) => {
    const dial = flies ? TOKEN_MANEUVERS.map((maneuver) => ({ maneuver, difficulty: flies })) : [];
    for (let number = 1; number <= count; number++) {
      const card = { type, ...valueOf(stats, game), dial: dial.map((entry) => ({ ...entry })) };
      addShip(game, { side, name: count > 1 ? `${name} ${number}` : name, card, footprint: { ...footprint } });
    }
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

const flyingOfType = (game: Game, { type }: TokenShip): Ship | undefined => shipsOfType(game, type).find(isFlying);

/** It moves, if its owner wishes, before any ship activates, and never acts. Ionized, it drifts like any ship. */
export const movesFirst = (token: TokenShip, text: string): SpecialRule => ({
  text,
  hooks: {
    cannotAct: ({ self }) => isOfType(self, token.type),
    startOfActivation: always(({ game }) => {
      const ship = flyingOfType(game, token);
      if (!ship) return null;
      const go = (maneuver?: ManeuverId): ReturnType<typeof settle> => {
        ship.round.activated = true;
        ship.dial = maneuver ? { maneuver, revealed: false, seenBy: [] } : null;
        return [activate({ ship: ship.id }), settle(game)];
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
      return ask({
        seat: ship.seat,
        kind: 'choice',
        ship: ship.id,
        question: 'choose-maneuver',
        prompt: `${ship.name}: choose a maneuver`,
        offers: [...offers, pass('Stay')],
      });
    }),
  },
});

export function protect(token: TokenShip): SpecialRule {
  const charge = ({ game, self }: Context<unknown>): Ship | undefined => {
    const ship = flyingOfType(game, token);
    return ship && self.side === token.side && !isTokenShip(self) && rangeBetween(self, ship) === 1 ? ship : undefined;
  };
  return {
    text: `Protect action: a friendly ship at Range 1 of the ${token.name} gives it an evade token. It can hold any number, and spends one in an attack.`,
    hooks: {
      action: {
        mode: 'may',
        id: 'protect',
        label: 'Protect',
        quiet: true,
        when: (context) => charge(context) !== undefined,
        do: (context) => gainToken({ ship: charge(context)?.id ?? '', token: 'evade' }),
      },
    },
  };
}
