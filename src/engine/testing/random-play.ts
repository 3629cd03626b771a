import type { Command, Decision, InputSpec, Option, StoredEvent } from '../core/index.js';
import type { GameHandle } from '../game-handle.js';
import { distanceBetween, type Point, shifted } from '../geometry/index.js';
import { type Referee, referee } from '../referee.js';
import { applyToTwins } from './twins.js';

/** A seeded source of numbers in [0, 1), apart from the match's own dice. */
export function randomFrom(seed: number): () => number {
  let value = Math.imul(seed + 1, 0x9e3779b1);
  return () => {
    value = (value + 0x6d2b79f5) | 0;
    const mixed = Math.imul(value ^ (value >>> 15), value | 1);
    return (Math.imul(mixed ^ (mixed >>> 13), 0x85ebca6b) >>> 0) / 2 ** 32;
  };
}

export function pick<T>(random: () => number, items: readonly T[]): T {
  const item = items[Math.floor(random() * items.length)];
  if (item === undefined) throw new Error('There is nothing to pick from');
  return item;
}

function randomInput(random: () => number, spec: InputSpec | undefined): unknown {
  switch (spec?.type) {
    case 'slide': {
      const [from = 0, to = 0] = pick(random, spec.intervals);
      return pick(random, [from, to, from + (to - from) * random()]);
    }
    case 'count':
      return spec.min + Math.floor(random() * (spec.max - spec.min + 1));
    case 'dice':
      return spec.allowed.slice(0, spec.min + Math.floor(random() * (spec.max - spec.min + 1)));
    default:
      return undefined;
  }
}

/** Any option, with a leaning to those that make things happen, and half the time with an input of its own. */
export function randomCommand(random: () => number, { id, kind, options }: Decision): Command {
  const eager = options.filter((option) =>
    kind === 'confirm-dials' ? option.id === 'confirm' : !/^(pass|mute:)/.test(option.id),
  );
  const option = pick(random, eager.length > 0 && random() < 0.85 ? eager : options);
  return { decision: id, option: option.id, input: random() < 0.5 ? undefined : randomInput(random, option.input) };
}

/** Narrows a dial to the four maneuvers that leave the ship heading nearest to the point. */
export function drawnTo(point: Point, decision: Decision): Decision {
  if (decision.kind !== 'dial') return decision;
  const distance = ({ pose }: Option): number => (pose ? distanceBetween(shifted(pose, 0, 60), point) : 0);
  return { ...decision, options: decision.options.toSorted((a, b) => distance(a) - distance(b)).slice(0, 4) };
}

export interface RandomPlay {
  /** Whether to try every option of each decision on a copy first. */
  tryAll?: boolean;
  /** Dials are picked among those that end nearest to this point, so that ships meet. */
  rallyAt?: Point;
  /** The referee of the game, if it has a mission of its own. */
  judge?: Referee;
  /** Called after each command. */
  watch?: (game: GameHandle, events: StoredEvent[]) => void;
}

/** Plays a match to its end at random, checking a reloaded twin and the invariants at each command. Returns their number. */
export function playAtRandom(
  game: GameHandle,
  seed: number,
  { tryAll, rallyAt, watch, judge = referee }: RandomPlay = {},
): number {
  const random = randomFrom(seed);
  const { state } = game;
  const seats = state.seats.map((_, seat) => seat);
  let commands = 0;
  for (; !state.result; commands++) {
    if (commands > 20_000) throw new Error('The match does not end');
    const decision = pick(random, game.decisions(seats, { explained: true }));
    const ids = decision.options.map(({ id }) => id);
    if (!ids.includes(decision.default) || new Set(ids).size < ids.length) {
      throw new Error(`"${decision.prompt}" has a bad default or repeats an id: ${ids.join(', ')}`);
    }
    for (const option of tryAll ? ids : []) game.copy().apply({ decision: decision.id, option }, seats);
    const events = applyToTwins(judge, game, randomCommand(random, rallyAt ? drawnTo(rallyAt, decision) : decision));
    watch?.(game, events);
  }
  return commands;
}
