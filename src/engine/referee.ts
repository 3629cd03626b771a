import { Rulebook, type State, type StoredEvent } from './core/index.js';
import { GameHandle } from './game-handle.js';
import { type Mission, partsOfMission, readOptions, type Setup, startMatch } from './missions/index.js';
import { withoutPauses } from './pausing.js';
import { rebuild, type Sight } from './rebuild/index.js';
import { type Contents, createRulebook, EVERYTHING } from './rulebook.js';
import { openStored, RENAMED, type Renamed } from './stored/index.js';

export interface Started {
  game: GameHandle;
  events: StoredEvent[];
}

/** Starts games and opens stored ones, by one rulebook. The same inputs always give the same result. */
export class Referee {
  constructor(
    private readonly contents: Contents = EVERYTHING,
    private readonly renamed: Renamed = RENAMED,
    readonly rulebook = createRulebook(contents),
  ) {}

  get missions(): readonly Mission[] {
    return this.contents.missions;
  }

  findMission(id: string): Mission | undefined {
    return this.rulebook.find('whole-mission', id);
  }

  mission(id: string): Mission {
    return this.rulebook.get('whole-mission', id);
  }

  /** The referee for matches that bring this mission. It takes the place of any other with its id. */
  withMission(mission: Mission): Referee {
    const missions = [...this.missions.filter(({ id }) => id !== mission.id), mission];
    const grown = this.findMission(mission.id) ? undefined : new Rulebook(partsOfMission(mission), this.rulebook);
    return new Referee({ ...this.contents, missions }, this.renamed, grown);
  }

  start(setup: Setup): Started {
    return withoutPauses(this.startInSteps(setup));
  }

  /** `start`, with pauses, since a position with many ships takes a while to lay out. */
  *startInSteps(setup: Setup): Generator<void, Started> {
    const mission = this.mission(setup.mission);
    const forces = Object.values(setup.forces ?? {}).filter((force) => force !== undefined);
    const game = yield* startMatch(
      mission,
      { ...setup, options: readOptions(mission, setup.options, forces, setup.seats) },
      this.rulebook,
    );
    // A copy's records are all `Complete`, however the set-up made them.
    return { game: new GameHandle(game.copy()), events: game.events };
  }

  /** A whole game that looks from the seat as the sight does. `seed` settles what the seat cannot see, and the dice. */
  rebuild(sight: Omit<Sight, 'rulebook'>, seat: number, seed: string): GameHandle {
    return new GameHandle(rebuild({ ...sight, rulebook: this.rulebook }, seat, seed).game);
  }

  /** Opens a state that this or any earlier release stored. The state is left as it is. */
  open(state: State): GameHandle {
    const { game, ...stored } = openStored(state, this.rulebook, this.renamed);
    return new GameHandle(game, stored);
  }
}

export const referee = new Referee();
