import { upgradeCard } from '../../catalog/index.js';
import { type Game, hasToken, type Ship, tokensOn } from '../../core/index.js';
import { maneuverOf } from '../../geometry/index.js';
import {
  actionBarOf,
  dialOf,
  difficultyOf,
  hullLeft,
  isIonized,
  isTooHard,
  skillOf,
  type Weapon,
  weaponsOf,
} from '../../play/index.js';
import type { Evaluator } from '../evaluator.js';
import { type Move, moveOf } from '../moves.js';
import { sum } from '../situation.js';
import type { Unit } from '../unit.js';
import { WORTHS } from './tuning.js';

/** Makes a point of damage to a whole ship worth about what the standard bot takes it to be. */
const STRENGTH = 1.6;

/** All about a ship that could change the odds of an attack that it makes or takes. */
export function cardsOf({ state }: Game, ship: Ship): string {
  const { id, card, tokens, upgrades, damage, conditions, shields, mobileArc, energy, round } = ship;
  return JSON.stringify([
    card,
    tokens,
    upgrades.map(({ xws, discarded, face, tokens: onCard }) => discarded || [xws, face, onCard]),
    damage.map((dealt) => dealt.faceUp && dealt.card),
    conditions.map(({ xws }) => xws),
    state.effects.flatMap(({ target, name, data }) => (target === id ? [name, data] : [])),
    [shields, mobileArc, energy, round.activated],
  ]);
}

/** The worth of what it has besides hull and shields, as far as this round's odds do not show it. */
function holdingsOf(game: Game, ship: Ship): number {
  const { upgrades, damage, conditions, energy = 0 } = ship;
  const isOwn = (id: string | null): boolean => id !== null && game.ship(id).side === ship.side;
  const afflictions = damage.filter(({ faceUp }) => faceUp).length + tokensOn(ship, 'ion') + tokensOn(ship, 'jam');
  const effects = game.state.effects.filter(({ target, source }) => target === ship.id && source.ship !== null);
  const cards = upgrades.map(({ xws, discarded, tokens = {} }) =>
    discarded
      ? -WORTHS.card - WORTHS.cardPoint * Math.max(0, upgradeCard(xws).points)
      : WORTHS.cardToken * sum(Object.values(tokens)),
  );
  return (
    sum(cards) +
    WORTHS.effect * sum(effects.map(({ source }) => (isOwn(source.ship) ? 1 : -1))) +
    WORTHS.token * (tokensOn(ship, 'focus') + tokensOn(ship, 'evade')) +
    WORTHS.cloak * tokensOn(ship, 'cloak') +
    WORTHS.energy * energy -
    WORTHS.affliction * afflictions -
    WORTHS.condition * conditions.filter(({ by }) => !isOwn(by)).length
  );
}

/** Its dial in the colours that its cards give it. Some of them speak only of a maneuver that is revealed. */
function colouredDial(game: Game, ship: Ship, { box }: Unit): Move[] {
  const { dial } = ship;
  const moves = dialOf(ship).map(({ maneuver, difficulty }) => {
    ship.dial = dial && { maneuver, revealed: true, seenBy: [] };
    return moveOf(box, maneuver, difficultyOf(game, ship, maneuver, difficulty));
  });
  ship.dial = dial;
  return moves;
}

/** A ship, or a piece that can be attacked, as the real rules say that it is in one game. */
export class Fighter {
  readonly unit: Unit;
  readonly skill: number;
  readonly health: number;
  /** What a unit of its strength is worth. */
  readonly scale: number;
  readonly holdings: number;
  readonly dial: Move[];
  /** The moves that it may yet make this round; none once it has made one. */
  readonly moves: Move[];
  readonly weapons: Weapon[];
  readonly bar: readonly string[];
  /** How many actions its turn is likely to give it. */
  readonly actions: number;

  constructor(
    game: Game,
    readonly ship: Ship,
    readonly evaluator: Evaluator,
    readonly cards: string,
    /** Whether its dial is one that the bot can see. */
    isDialKnown: boolean,
  ) {
    game.startWork();
    const unit = (this.unit = evaluator.unit);
    const whole = unit.ship ? unit.ship.maxHull + unit.ship.maxShields : unit.health;
    this.skill = skillOf(game, ship);
    this.health = ship.doomed ? 0 : hullLeft(game, ship) + ship.shields;
    this.scale = (STRENGTH * unit.worth * (0.4 * whole + 0.6 * unit.health)) / Math.sqrt(Math.max(1, whole));
    this.holdings = holdingsOf(game, ship);
    this.dial = colouredDial(game, ship, unit);
    this.moves = this.movesLeft(game, isDialKnown);
    // One that has yet to move can still decloak.
    const isCloaked = hasToken(ship, 'cloak') && this.moves.length === 0;
    const isOut = ship.round.engaged || isCloaked || game.holds('cannotAttack', ship);
    this.weapons = isOut ? [] : weaponsOf(game, ship).filter(({ reserved }) => !reserved);
    this.bar = actionBarOf(game, ship);
    this.actions = Math.max(game.query('actionsPerTurn', ship, 1), game.isAnsweredByCard('afterAction', ship) ? 2 : 1);
  }

  private movesLeft(game: Game, isDialKnown: boolean): Move[] {
    const { ship, dial } = this;
    const { box } = this.unit;
    const { phase } = game.state;
    if (ship.fixture || ship.round.activated || (phase !== 'planning' && phase !== 'activation')) return [];
    if (!ship.dial && isIonized(ship)) return [moveOf(box, '1-straight', 'white')];
    if (!this.unit.ship?.pilot) return dial.slice(0, 1);
    if (!ship.dial && phase === 'activation') return [];
    const allowed = dial.filter(({ maneuver: { id }, difficulty }) =>
      ship.dial && isDialKnown
        ? id === ship.dial.maneuver && !isTooHard(game, ship, difficulty)
        : !isTooHard(game, ship, difficulty) && !game.holds('cannotBeAssigned', ship, { maneuver: maneuverOf(id) }),
    );
    return allowed.length > 0 ? allowed : [moveOf(box, '2-straight', 'white')];
  }
}
