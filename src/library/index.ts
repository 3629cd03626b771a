// `xwing-referee/engine`. All that is exported here is promised for every later release.
import * as engine from '../engine/index.js';
import {
  checkFields,
  checkSeat,
  forcesOf,
  invalid,
  isObject,
  missionOf,
  refusing,
  seedOf,
  sightOf,
} from './arguments.js';
import { LibraryGame, open } from './game.js';
import type { Bot, FromView, Game, GameSetup, Level, SavedGame, SquadVerdict, View } from './types.js';

export { Refusal } from './refusal.js';
export type * from './types.js';

/** Starts a game, and plays it up to its first decision. */
export function createGame(setup: GameSetup): Game {
  checkFields('The set-up', setup, ['mission', 'options', 'seed', 'seats']);
  const { mission, referee } = missionOf(setup.mission);
  const forces = forcesOf(mission, setup.seats);
  const options = engine.copyJson(setup.options) as engine.Options | undefined;
  const seats = setup.seats.map(({ side }) => side);
  const seed = seedOf(setup.seed);
  return new LibraryGame(refusing(() => referee.start({ mission: mission.id, options, seed, seats, forces })).game);
}

/** Opens what `save` returned, in this release or any earlier one. */
export function loadGame(saved: SavedGame): Game {
  return open(saved);
}

/** A whole game that looks from the seat as this view does, with what the seat cannot see drawn at random. */
export function gameFromView(view: View, options: FromView & { seat: number }): Game {
  checkFields('The second argument', options, ['seat', 'seed', 'scenario']);
  const { referee, sight } = sightOf(view, options.scenario);
  checkSeat(options.seat, view.seats);
  return new LibraryGame(referee.rebuild(sight, options.seat, seedOf(options.seed)));
}

/** The referee's own bot, `standard` unless told. Keep its seed from its opponents, who could foresee it by that. */
export function createBot(options: FromView & { level?: Level } = {}): Bot {
  checkFields('The argument', options, ['level', 'seed', 'scenario']);
  const { level = 'standard', scenario } = options;
  if (!engine.BOT_LEVELS.includes(level)) throw invalid(`A level must be one of ${engine.BOT_LEVELS.join(', ')}`);
  const salt = seedOf(options.seed);
  return (view, decision) => {
    const { sight } = sightOf(view, scenario);
    if (!isObject(decision) || !view.pending.some(({ id }) => id === decision.id))
      throw invalid("A decision must be one of the view's `pending`, so give the view of the seat that is asked");
    return engine.botCommand(sight, decision as engine.Decision, salt, level) as ReturnType<Bot>;
  };
}

/** Judges an XWS squad, and reports every fault. */
export function validateSquad(squad: unknown, options: { format?: 'standard' | 'epic' } = {}): SquadVerdict {
  checkFields('The second argument', options, ['format']);
  const { format = 'standard' } = options;
  if (!Object.hasOwn(engine.FORMATS, format))
    throw invalid(`A format must be one of ${Object.keys(engine.FORMATS).join(', ')}`);
  return refusing(() => engine.validateSquad(squad, engine.FORMATS[format]));
}
