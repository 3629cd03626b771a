import * as engine from '../engine/index.js';
import { resultView } from '../matches/view/ending.js';
import { checkSeat, invalid, isObject, refusing } from './arguments.js';
import { Refusal } from './refusal.js';
import type { Command, Decision, Game, GameEvent, SavedGame, View } from './types.js';

/** Of what is around the state, which has a format of its own. */
const SAVED_FORMAT = 1;

interface Saved extends SavedGame {
  state: engine.State;
  /** Of a mission that is not built in. */
  scenario?: object;
}

/** It is the caller's to change, so it shares nothing with the game. */
export function viewOf(handle: engine.GameHandle, seat?: number): View {
  const game = handle.view(seat === undefined ? [] : [seat], { explained: true });
  const { mission, options, seats } = engine.sightOf(handle, 0, game);
  return engine.copyJson({
    mission,
    options: options as View['options'],
    seats: seats.map((seen, index) => ({ seat: index, ...seen })),
    ...game,
    result: resultView({ seats: [] }, game),
  });
}

export function checkCommand(command: unknown): asserts command is engine.Command {
  if (!isObject(command) || typeof command.decision !== 'string' || typeof command.option !== 'string')
    throw invalid('A command must be an object with the ids of a `decision` and an `option`');
}

export class LibraryGame implements Game {
  readonly #handle: engine.GameHandle;
  readonly #seats: number[];

  constructor(handle: engine.GameHandle) {
    this.#handle = handle;
    this.#seats = [...handle.state.seats.keys()];
  }

  view(seat?: number): View {
    if (seat !== undefined) checkSeat(seat, this.#handle.state.seats);
    return viewOf(this.#handle, seat);
  }

  decisions(seat?: number): Decision[] {
    return engine.copyJson(this.#handle.decisions(this.#seatOrAll(seat), { explained: true }));
  }

  commands(seat?: number): Command[] {
    return this.#handle.commands(this.#seatOrAll(seat)) as Command[];
  }

  apply(command: Command): GameEvent[] {
    checkCommand(command);
    const { state } = this.#handle;
    const { seat, events } = refusing(() => this.#handle.apply(command, this.#seats));
    return engine.eventsFor(state, events, [seat]);
  }

  copy(): Game {
    return new LibraryGame(this.#handle.copy());
  }

  save(): SavedGame {
    const { state, mission } = this.#handle;
    const scenario = engine.referee.findMission(mission.id) === mission ? undefined : mission.document;
    const saved: Saved = { format: SAVED_FORMAT, state, scenario };
    return engine.copyJson(saved);
  }

  #seatOrAll(seat?: number): number[] {
    if (seat === undefined) return this.#seats;
    checkSeat(seat, this.#handle.state.seats);
    return [seat];
  }
}

export function open(saved: unknown): Game {
  if (
    !isObject(saved) ||
    typeof saved.format !== 'number' ||
    !isObject(saved.state) ||
    !Array.isArray(saved.state.stack)
  )
    throw invalid('This is not what `save` returns. If it is JSON text, parse it first');
  const { format, state, scenario } = saved as unknown as Saved;
  if (
    format > SAVED_FORMAT ||
    state.format > engine.STATE_FORMAT ||
    Number(Reflect.get(scenario ?? {}, 'format')) > engine.SCENARIO_FORMAT
  )
    throw new Refusal('newer-format', 'A later release saved this game');
  // It was valid when the game began, and is not checked again by rules that may have grown stricter.
  const mission = scenario && engine.compileScenario(engine.copyJson(scenario) as engine.Scenario, state.mission);
  const handle = (mission ? engine.referee.withMission(mission) : engine.referee).open(engine.copyJson(state));
  handle.resume();
  return new LibraryGame(handle);
}
