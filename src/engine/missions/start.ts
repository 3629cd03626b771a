import { shipType } from '../catalog/index.js';
import {
  answer,
  type Call,
  decisionsFor,
  Game,
  newChance,
  push,
  Refusal,
  type Rulebook,
  run,
  type SideId,
  type State,
  STATE_FORMAT,
  step,
} from '../core/index.js';
import { addShip, giveInitiative, type NewShip, playRounds, shuffledDeck, startPhase } from '../play/index.js';
import { pilotOf, type XwsPilot, type XwsSquad } from '../squad/index.js';
import { type ForceVerdict, type GivenForce, validateForce } from './forces.js';
import type { Mission, Options } from './mission.js';
import { arrange, isPosition, type Sandbox, stateChance } from './position.js';
import { refusePosition } from './stated-damage.js';

export interface Setup {
  mission: string;
  options?: Options;
  seed: string;
  /** The side of each seat, in order. */
  seats: SideId[];
  /** A side without one gets its ready force. */
  forces?: Partial<Record<SideId, GivenForce>>;
  sandbox?: Sandbox;
}

export const setUp = step<{ steps: Call[]; play: boolean }>('set-up', {
  prepare: (game, { steps }) => {
    startPhase(game, 'setup');
    return steps.splice(0);
  },
  play: (game, { play }) => {
    game.state.round = 1;
    return play && playRounds({ from: 'planning' });
  },
});

type Fielded = Pick<ForceVerdict, 'faction' | 'points'> & { xws: Pick<XwsSquad, 'damagedeck' | 'obstacles'> };

export function emptyState(
  mission: Mission,
  { seed, seats, options = {} }: Omit<Setup, 'mission'>,
  forces: (readonly [SideId, Fielded])[],
): State {
  const chance = newChance(seed);
  const sides = forces.map(([id, { faction, points, xws }]) => {
    const deck = xws.damagedeck ?? 'core2';
    return {
      id,
      faction,
      points,
      obstacles: xws.obstacles ?? [],
      deck,
      drawPile: shuffledDeck(chance, deck),
      discards: [],
    };
  });
  return {
    format: STATE_FORMAT,
    mission: mission.id,
    options,
    area: { ...mission.area },
    sides,
    seats: seats.map((side) => ({ side, conceded: false })),
    initiativeOrder: [],
    round: 0,
    phase: 'setup',
    active: null,
    skillStep: null,
    ships: [],
    pieces: [],
    effects: [],
    spent: {},
    attack: null,
    waitingAttacks: null,
    roll: null,
    tallies: {},
    notes: {},
    chance,
    stack: [],
    open: [],
    counters: { decision: 0, uid: 0, pieces: {} },
    result: null,
  };
}

const upgradesOf = ({ upgrades = {} }: XwsPilot): string[] =>
  Object.entries(upgrades)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([, ids]) => ids);

function muster(game: Game, { levels }: Mission, side: SideId, { squads }: ForceVerdict): void {
  for (const [squad, { xws, role, marks: marked = {} }] of squads.entries()) {
    const cardsOf = (entry: XwsPilot): NonNullable<NewShip['aft']> => ({
      card: pilotOf(xws.faction, entry).key,
      upgrades: upgradesOf(entry),
      points: entry.points ?? 0,
    });
    const isAft = (entry: XwsPilot): boolean => shipType(pilotOf(xws.faction, entry).ship).section?.end === 'aft';
    for (const [index, entry] of xws.pilots.entries()) {
      if (isAft(entry)) continue;
      const aft = xws.pilots.find((other) => isAft(other) && other.multisection_id === entry.multisection_id);
      const marks = [...(role ? [role] : []), ...Object.keys(marked).filter((mark) => marked[mark] === index)];
      addShip(game, {
        side,
        ...cardsOf(entry),
        ...(aft && { aft: cardsOf(aft) }),
        squad,
        ...(levels && { level: levels[0] }),
        ...(marks.length > 0 && { marks: Object.fromEntries(marks.sort().map((mark) => [mark, 1])) }),
      });
    }
  }
}

export function* playDefaults(game: Game): Generator<void, void> {
  const seats = game.state.seats.map((_, seat) => seat);
  for (let [decision] = decisionsFor(game, seats); decision; [decision] = decisionsFor(game, seats)) {
    answer(game, { decision: decision.id, option: decision.default }, seats);
    yield;
  }
}

/** Begins a match and plays it up to its first decision, pausing as it lays out a position. The options must have been read. */
export function* startMatch(mission: Mission, setup: Setup, rulebook: Rulebook): Generator<void, Game> {
  const { options = {}, sandbox } = setup;
  const playing = mission.sides.filter(({ id, optional }) => !optional || setup.seats.includes(id));
  const forces = playing.map(({ id: side }) => {
    const verdict = validateForce({ mission, side, options, sandbox: sandbox !== undefined }, setup.forces?.[side]);
    if (!verdict.valid)
      throw new Refusal('illegal-force', `${side}: ${verdict.violations.map(({ message }) => message).join('; ')}`);
    return [side, verdict] as const;
  });
  const game = new Game(emptyState(mission, setup, forces), rulebook);
  for (const [side, verdict] of forces) muster(game, mission, side, verdict);
  if (sandbox?.initiative !== undefined) {
    if (!playing.some(({ id }) => id === sandbox.initiative))
      refusePosition(`There is no side "${sandbox.initiative}" to have initiative`);
    giveInitiative(game, sandbox.initiative);
  }
  const positioned = sandbox !== undefined && isPosition(sandbox);
  if (sandbox && !positioned) stateChance(game, sandbox);
  const steps = [mission.setUp({})];
  push(game, setUp({ steps, play: !positioned }));
  run(game);
  if (!positioned) return game;

  yield* playDefaults(game);
  arrange(game, mission, sandbox);
  yield;
  // The set-up that the position replaced never happened, so nor did its events and dice.
  game.events = [];
  game.state.chance.rolls = 0;
  stateChance(game, sandbox);
  push(game, playRounds({ from: sandbox.phase ?? 'planning' }));
  run(game);
  return game;
}
