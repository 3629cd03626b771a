import type { Game, SideId } from '../../core/index.js';
import { isDestroyed, scoreOf } from '../kit/index.js';
import { pointLimitOf } from './forces.js';
import { thingsIn } from './game-things.js';
import type { Script } from './script.js';
import type { Table, Thing } from './table.js';
import { spend } from './work.js';

export const lastDamagerNote = (id: string): string => `last-damaged:${id}`;

export class GameTable implements Table {
  readonly round: number;
  readonly options: Table['options'];
  readonly tallies: Table['tallies'];
  private listed: readonly Thing[] | undefined;

  constructor(
    private readonly script: Script,
    private readonly game: Game,
  ) {
    ({ round: this.round, options: this.options, tallies: this.tallies } = game.state);
  }

  get sides(): SideId[] {
    return this.game.sideOrder;
  }

  things(): readonly Thing[] {
    if (this.listed) return this.listed;
    this.listed = thingsIn(this.script, this.game);
    this.spend(this.listed.length / 6);
    return this.listed;
  }

  lastDamagerOf(id: string): string | undefined {
    this.spend(3);
    return this.game.state.notes[lastDamagerNote(id)] as string | undefined;
  }

  /** Two sides score as in the standard game. Among more, a ship's points go to the side that destroyed it. */
  pointsDestroyedBy(side: SideId): number {
    const { script, game } = this;
    const { sides, ships, options } = game.state;
    this.spend(10 * ships.length);
    const isDuel = sides.length === 2;
    const kills = ships
      .filter((ship) => isDestroyed(ship) && ship.side !== side)
      .filter(({ destroyedBy }) => isDuel || (destroyedBy && game.ship(destroyedBy).side === side))
      .reduce((sum, { points }) => sum + points, 0);
    // The standard game values a wiped-out side by its starting force, which leaves out ships that were added.
    return isDuel ? Math.max(kills, scoreOf(game, side, pointLimitOf(script, game.opponentOf(side), options))) : kills;
  }

  spend(units: number): boolean {
    return spend(this.script, this.game, units);
  }
}
