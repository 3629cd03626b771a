// The points in a round from which play could have led to the question that is open.
import { type Call, type Frame, type Game, hasToken, isFlying, type Ship, timing } from '../core/index.js';
import { maneuverOf, poseAfter, seenFrom, shifted } from '../geometry/index.js';
import { noteMark, REPLACEMENT_DUE } from '../missions/kit/index.js';
import {
  activate,
  activationPhase,
  attackDiceFor,
  attackSequence,
  combatPhase,
  decloak,
  endPhase,
  engage,
  planningPhase,
  playRounds,
  resolveAttack,
  settle,
  weaponsOf,
} from '../play/index.js';
import type { AttackView, GameView } from '../view/index.js';
import { comeTo, declared } from './round.js';

export interface Moment {
  /** The steps that are under way. */
  frames: Frame[];
  /** What they have called for, and has to be played again. Without it, the last of them asks. */
  call?: Call;
  /** Takes a copy of the table back to before the call. */
  rewind?: (game: Game) => void;
}

const at = (call: Call, stage: string | null, ...queue: ReturnType<typeof settle>[]): Frame => ({
  ...call,
  stage,
  queue: queue.filter((next): next is Call => Boolean(next)),
});

const rounds = (game: Game, next: string, ...queue: Call[]): Frame =>
  at(playRounds({ from: 'planning' }), next, settle(game), ...queue);

function inPlanning(game: Game, { waitingFor }: GameView): Moment[] {
  const isDone = (seat: number): boolean => !waitingFor.includes(seat);
  const frames = (stage: string | null, confirmed: number[] = []): Frame[] => [
    rounds(game, 'activation'),
    at(planningPhase({ confirmed }), stage),
  ];
  return [
    { frames: frames('dials', [...game.state.seats.keys()].filter(isDone)) },
    game.state.ships.some(({ dial }) => dial)
      ? { frames: frames(null), call: timing('endOfPlanning', {}) }
      : { frames: frames('ionize'), call: timing('startOfPlanning', {}) },
  ];
}

/** Puts a ship where its revealed maneuver would start from, if it is to end where it stands. */
function unfly(ship: Ship): void {
  if (!ship.dial?.revealed) return;
  const origin = { x: 0, y: 0, heading: 0 };
  const end = poseAfter({ ...ship, pose: origin }, maneuverOf(ship.dial.maneuver));
  const { x, y } = seenFrom(end, origin);
  ship.pose = shifted(ship.pose, x, y, -end.heading);
  ship.dial.revealed = false;
}

function inActivation(game: Game, { active }: GameView): Moment[] {
  const frames = (stage: string | null, asked: string[] = []): Frame[] => [
    rounds(game, 'combat'),
    at(activationPhase({ asked }), stage),
  ];
  if (active) {
    const turn = { frames: frames('turn-over'), call: activate({ ship: active }) };
    const rewind = (copy: Game): void => unfly(copy.ship(active));
    // A ship that has moved again since then might meet an obstacle that it never did.
    const inTheOpen = (copy: Game): void => {
      rewind(copy);
      copy.state.pieces = copy.state.pieces.filter(({ obstacle }) => !obstacle);
    };
    return [
      { ...turn, rewind },
      { ...turn, rewind: inTheOpen },
    ];
  }
  const pilots = game.state.ships.filter((ship) => isFlying(ship) && typeof ship.card === 'string');
  const cloaked = pilots.filter((ship) => hasToken(ship, 'cloak')).map(({ id }) => id);
  const start = [
    { frames: frames('decloak'), call: timing('startOfActivation', {}) },
    { frames: frames('decloak') },
    ...cloaked.map((ship) => ({ frames: frames('decloak', [ship]), call: decloak({ ship }) })),
  ];
  if (pilots.every(({ round }) => round.activated))
    return [{ frames: frames(null), call: timing('endOfActivation', {}) }];
  return [{ frames: frames('next') }, ...(pilots.some(({ round }) => round.activated) ? [] : start)];
}

function inCombat(game: Game, { active, attack, pending }: GameView): Moment[] {
  const frames = (stage: string | null): Frame[] => [rounds(game, 'end'), at(combatPhase({}), stage)];
  if (active && attack) return [{ frames: [...frames('turn-over'), at(engage({ ship: active }), null)] }];
  if (active) return [{ frames: frames('turn-over'), call: engage({ ship: active }) }];
  // Only the options of one's own question tell whose turn it is.
  const turns = game.state.ships.filter((ship) => isFlying(ship) && pending.length === 0);
  return [
    { frames: frames('next') },
    ...turns.map(({ id }) => ({ frames: frames('next'), rewind: (copy: Game) => comeTo(copy, id) })),
    { frames: frames('next'), call: timing('startOfCombat', {}) },
    { frames: frames(null), call: timing('endOfCombat', {}) },
  ];
}

/** Before a lost ship's replacement was called for, and perhaps put in reserve. */
function unreplace(game: Game, lost: string): void {
  const { ships } = game.state;
  noteMark(game.ship(lost), REPLACEMENT_DUE, 1);
  const newest = ships.findLast(({ fixture }) => !fixture);
  if (newest?.status === 'reserve' && newest.squad === undefined)
    game.alter(game.state, { ships: ships.filter((ship) => ship !== newest) });
}

function inEnd(game: Game, { ships }: GameView): Moment[] {
  const roundOver = timing('roundOver', {});
  const ending = { frames: [rounds(game, 'next-round')], call: roundOver };
  const lost = ships.filter(({ status }) => status === 'destroyed').reverse();
  return [
    { frames: [rounds(game, 'next-round', roundOver)], call: endPhase({}) },
    ending,
    ...lost.map(({ id }) => ({ ...ending, rewind: (copy: Game) => unreplace(copy, id) })),
  ];
}

/** Its weapon has been paid for, and its dice fall as they now lie. */
function attacking(game: Game, seen: AttackView): Pick<Moment, 'call' | 'rewind'> {
  const attack = declared(game, seen);
  const twice = weaponsOf(game, game.ship(seen.attacker)).some(({ id, twice: is }) => id === seen.weapon && is);
  const dice = game.supposing(attack, () => attackDiceFor(game, attack));
  const rolled = Array.from({ length: dice }, (_, die) => seen.attackDice[die]?.result ?? 'blank');
  return {
    call: attackSequence({ first: [resolveAttack({ attack, cost: [], twice })] }),
    rewind: ({ state }) => {
      state.chance.nextDice = [...rolled, ...seen.defenseDice.map(({ result }) => result)];
    },
  };
}

/** The likeliest first. There is always one. */
export function momentsOf(game: Game, view: GameView): Moment[] {
  const { phase, attack } = view;
  const moments = { planning: inPlanning, activation: inActivation, combat: inCombat, end: inEnd, setup: inEnd }[phase](
    game,
    view,
  );
  const frames = moments[0]?.frames ?? [];
  if (attack) return [{ frames, ...attacking(game, attack) }];
  return [...moments, { frames, call: timing('settled', {}) }];
}
