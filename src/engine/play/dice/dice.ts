import {
  type Cause,
  type Die,
  type DieKind,
  type DieResult,
  finish,
  type Game,
  type LooseRoll,
  rollDie,
  type Ship,
  type ShipEvent,
  type ShipId,
  type Source,
  step,
  timing,
} from '../../core/index.js';

/** The two rolls of the current attack, or any other roll. */
export type Pool = DieKind | 'loose';

export type Change = 'reroll' | 'change' | 'add';

/** A roll, and the ship that the hook is about: its roller unless the timing says otherwise. */
export interface DiceEvent extends ShipEvent {
  pool: Pool;
  kind: DieKind;
}

export interface RollEvent extends DiceEvent {
  count: number;
  cause: Cause;
}

declare module '../../core/hooks.js' {
  interface Timings {
    /** Before any roll of one die or more. */
    beforeRoll: RollEvent;
    /** Straight after it, before anything else can touch the dice. */
    diceRolled: RollEvent;
    /** Even of no dice. `by` is the ship whose token or card did it. */
    diceRerolled: DiceEvent & { count?: number; by?: ShipId | null };
  }
  interface Checks {
    /** About the ship that would make the modification. */
    cannotModify: { pool: Pool; change: Change; source: Source };
  }
}

export function diceIn({ attack, state }: Game, pool: Pool): Die[] {
  return (pool === 'loose' ? state.roll?.dice : pool === 'attack' ? attack?.attackDice : attack?.defenseDice) ?? [];
}

export const resultsIn = (game: Game, pool: Pool): DieResult[] => diceIn(game, pool).map(({ result }) => result);

export const countOf = (results: readonly DieResult[], ...wanted: DieResult[]): number =>
  results.filter((result) => wanted.includes(result)).length;

/** The places of the dice that can still be modified, of those that show `result` if one is given. */
export const unlockedDice = (game: Game, pool: Pool, result?: DieResult): number[] =>
  diceIn(game, pool).flatMap((die, index) => (!die.locked && die.result === (result ?? die.result) ? [index] : []));

export function rollerOf({ attack, state }: Game, pool: Pool): ShipId | null {
  return (pool === 'loose' ? state.roll?.ship : pool === 'attack' ? attack?.attacker : attack?.defender) ?? null;
}

export const canModify = (game: Game, by: Ship, pool: Pool, change: Change, source: Source): boolean =>
  !game.holds('cannotModify', by, { pool, change, source });

const kindIn = (game: Game, pool: Pool): DieKind => (pool === 'loose' ? (game.state.roll?.kind ?? 'attack') : pool);

const newDie = (result: DieResult): Die => ({ result, rerolled: false, locked: false });

interface Roll {
  /** Null for a roll that no ship makes, which nothing can modify. */
  ship: ShipId | null;
  kind: DieKind;
  count: number;
  cause: Cause;
  outer?: LooseRoll | null;
}

const poolFor = ({ kind, cause }: Roll): Pool => (cause === 'attack' ? kind : 'loose');

const eventFor = (ship: ShipId, roll: Roll): RollEvent => ({
  ship,
  pool: poolFor(roll),
  kind: roll.kind,
  count: roll.count,
  cause: roll.cause,
});

/** Every die is rolled here. An attack's dice join its pool; the result is the dice of the pool as they end up. */
export const rollDice = step<Roll>('roll-dice', {
  announce: (_, roll) =>
    roll.count > 0 ? roll.ship !== null && timing('beforeRoll', eventFor(roll.ship, roll)) : finish([]),
  roll: (game, roll) => {
    const { ship, kind, count, cause } = roll;
    if (poolFor(roll) === 'loose') {
      roll.outer = game.state.roll;
      game.state.roll = { ship, kind, dice: [] };
    }
    const results: DieResult[] = [];
    while (results.length < count) results.push(rollDie(game.state.chance, kind));
    diceIn(game, poolFor(roll)).push(...results.map(newDie));
    const { attack } = game.state;
    if (attack && poolFor(roll) === 'defense') attack.defenseDiceRolled = (attack.defenseDiceRolled ?? 0) + count;
    game.emit('dice-rolled', { pool: kind, ship, results, cause });
    return ship !== null && timing('diceRolled', eventFor(ship, roll));
  },
  read: (game, roll) => {
    const results = resultsIn(game, poolFor(roll));
    if (poolFor(roll) === 'loose') game.state.roll = roll.outer ?? null;
    return finish(results);
  },
});

interface Modification {
  by: ShipId | null;
  pool: Pool;
}

interface OnDice extends Modification {
  dice: number[];
}

function report(game: Game, { by, pool, dice }: OnDice, change: Change | 'cancel'): void {
  if (dice.length > 0)
    game.emit('dice-modified', { pool: kindIn(game, pool), ship: by, change, dice, results: resultsIn(game, pool) });
}

const picked = (game: Game, { pool, dice }: OnDice): Die[] =>
  diceIn(game, pool).filter((_, index) => dice.includes(index));

export const rerollDice = step<OnDice>('reroll-dice', {
  reroll: (game, locals) => {
    const { pool, dice, by } = locals;
    const kind = kindIn(game, pool);
    for (const die of picked(game, locals))
      Object.assign(die, { result: rollDie(game.state.chance, kind), rerolled: true });
    report(game, locals, 'reroll');
    const ship = rollerOf(game, pool);
    return ship !== null && timing('diceRerolled', { ship, pool, kind, count: dice.length, by });
  },
});

/** `bar` bars the changed dice from rerolls, or from any further modification. */
export const changeDice = step<OnDice & { to: DieResult; bar?: 'rerolled' | 'locked' }>('change-dice', {
  change: (game, locals) => {
    for (const die of picked(game, locals)) {
      die.result = locals.to;
      if (locals.bar) die[locals.bar] = true;
    }
    report(game, locals, 'change');
  },
});

export const addDice = step<Modification & { results: DieResult[] }>('add-dice', {
  add: (game, { by, pool, results }) => {
    const dice = diceIn(game, pool);
    report(game, { by, pool, dice: results.map((result) => dice.push(newDie(result)) - 1) }, 'add');
  },
});

/** Canceling is not modifying. Without `dice`, all of them. */
export const cancelDice = step<Modification & { dice?: number[] }>('cancel-dice', {
  cancel: (game, { by, pool, dice: chosen }) => {
    const dice = diceIn(game, pool);
    const canceled = chosen ?? dice.map((_, index) => index);
    dice.splice(0, dice.length, ...dice.filter((_, index) => !canceled.includes(index)));
    report(game, { by, pool, dice: canceled }, 'cancel');
  },
});
