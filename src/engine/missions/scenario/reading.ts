import type { SideId } from '../../core/index.js';
import type { Options } from '../mission.js';
import { numberOf, valueNamed } from './amounts.js';
import { isTrue } from './conditions.js';
import type { Amount, Condition, Sides, Status, Things } from './format/index.js';
import { listOf, type Script } from './script.js';
import { seatsOf } from './seats.js';
import type { Reading, Scope, Table, Thing } from './table.js';
import { IN_PLAY, testFor, WHEREVER } from './things.js';

export class Reader implements Reading {
  constructor(
    readonly script: Script,
    readonly table: Table,
    readonly scope: Scope = {},
  ) {}

  with(scope: Scope): Reading {
    return new Reader(this.script, this.table, { ...this.scope, ...scope });
  }

  pick(things: Things, status = IN_PLAY): Thing[] {
    const all = this.table.things();
    return this.table.spend(all.length / 3) ? all.filter(testFor(this, things, { status })) : [];
  }

  fits(thing: Thing, things: Things, status?: Status[]): boolean {
    return testFor(this, things, status ? { status } : WHEREVER)(thing);
  }

  find(id: string | undefined): Thing | undefined {
    return id === undefined ? undefined : this.table.things().find((thing) => thing.id === id);
  }

  sides(sides: Sides): SideId[] {
    const { table, scope } = this;
    const named = listOf(sides).flatMap((word) => {
      if (word === 'all-sides') return table.sides;
      if (word === 'rivals') return table.sides.filter((side) => side !== scope.side);
      return (word === 'this-side' ? scope.side : word === 'other-side' ? this.find(scope.other)?.side : word) ?? [];
    });
    table.spend(5 + named.length);
    return [...new Set(named)].filter((side) => table.sides.includes(side));
  }

  number(amount: Amount): number {
    return numberOf(this, amount);
  }

  key(amount: Amount): string | number {
    return typeof amount === 'string' ? valueNamed(this, amount) : this.number(amount);
  }

  holds(condition: Condition | undefined): boolean {
    return condition === undefined || isTrue(this, condition);
  }
}

/** Far more than a number that depends only on options can need. */
const WORK_BEFORE_PLAY = 5_000;

/** The words as they stand before there is a game: only options and seats are known. */
export function beforePlay(script: Script, options: Options, side?: SideId): Reading {
  let work = 0;
  const table: Table = {
    round: 0,
    options,
    tallies: {},
    sides: Object.keys(script.scenario.sides).filter((id) => seatsOf(script.scenario, options, id) > 0),
    things: () => [],
    lastDamagerOf: () => undefined,
    pointsDestroyedBy: () => 0,
    spend: (units) => (work += units) <= WORK_BEFORE_PLAY,
  };
  return new Reader(script, table, side ? { side } : {});
}
