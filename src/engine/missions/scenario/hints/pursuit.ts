// Works back from a side's objectives to what its ships should do: from a score to the rule that gives it, and so on.
import type { SideId } from '../../../core/index.js';
import { RANGE_BAND } from '../../../geometry/index.js';
import type { GameView } from '../../../view/types.js';
import type { Errand, Hint } from '../../hints.js';
import { prefer, prize, visit } from '../../kit/index.js';
import { allEffects } from '../effects/index.js';
import type { Action, Amount, Condition, Effect, Rule, Scenario, Things, Trigger } from '../format/index.js';
import { listOf, own } from '../script.js';
import { about, type Reading, type Thing } from '../table.js';
import { filtersIn, namesIn } from '../things.js';
import { nextGate } from '../triggers.js';
import { anywhere, flyOver, leaveBy, placesIn, seen } from './errands.js';

/** The counter, mark or piece that an effect gets a side more of, and the pieces that it takes off the table. */
function gainsOf(effect: Effect, { what, target }: Partial<Trigger & Action>): string[] {
  const named = (things: Things | undefined): string[] =>
    namesIn(things).flatMap((name) =>
      name === 'this-piece' ? namesIn(what) : name === 'chosen' ? namesIn(target) : name,
    );
  const isLoss = (amount: Amount | undefined): boolean => typeof amount === 'number' && amount <= 0;
  if ('score' in effect) return isLoss(effect.score) ? [] : ['score'];
  if ('raise' in effect) return isLoss(effect.by) ? [] : [effect.raise];
  if ('set' in effect) return isLoss(effect.to) ? [] : [effect.set];
  if ('mark' in effect) return [effect.mark];
  if ('pickUp' in effect) return named(effect.pickUp).flatMap((name) => [name, `no ${name}`]);
  const taken = 'remove' in effect ? effect.remove : 'destroy' in effect ? effect.destroy : undefined;
  return named(taken).map((name) => `no ${name}`);
}

/** The rules that bring each thing about. */
export type Sources = Map<string, [name: string, rule: Rule][]>;

export function sourcesIn({ rules = {} }: Scenario): Sources {
  const sources: Sources = new Map();
  for (const [name, rule] of Object.entries(rules)) {
    const effects = allEffects('do' in rule ? rule.do : []);
    const gains = [
      ...effects.flatMap((effect) => gainsOf(effect, rule)),
      ...listOf('inOrder' in rule ? rule.inOrder : undefined),
    ];
    for (const gain of new Set(gains)) sources.set(gain, [...(sources.get(gain) ?? []), [name, rule]]);
  }
  return sources;
}

/** Whether options leave a condition any chance of holding. */
function isLive(read: Reading, condition: Condition | undefined): boolean {
  if (typeof condition === 'string') return !own(read.script.scenario.options, condition) || read.holds(condition);
  if (condition && 'all' in condition) return condition.all.every((part) => isLive(read, part));
  return !(condition && 'option' in condition) || read.holds(condition);
}

const HARMS = ['is-hit', 'would-be-damaged', 'loses-shield', 'is-dealt-card', 'is-damaged', 'is-destroyed'];

/** What is scored only at the end can wait until so many rounds before it. */
const CLOSING_ROUNDS = 3;

export class Pursuit {
  readonly hints: (Hint | undefined)[] = [];
  private readonly wanted = new Set<string>();
  /** Off while a later part of an objective is looked at, which gives prizes and no errands. */
  private isDue = true;

  constructor(
    private readonly view: GameView,
    private readonly read: Reading,
    private readonly sources: Sources,
    private readonly side: SideId,
  ) {}

  reach(condition: Condition | undefined): void {
    if (typeof condition !== 'object' || !this.read.table.spend(50)) return;
    if ('any' in condition) for (const part of condition.any) this.reach(part);
    if ('all' in condition) this.reachInOrder(condition.all);
    if ('exists' in condition) this.seek(condition.exists);
    if ('escaped' in condition) this.escape(condition.escaped);
    if ('destroyed' in condition) this.clear(condition.destroyed);
    if ('none' in condition) this.clear(condition.none);
    if ('value' in condition && condition.atMost === undefined) this.raise(condition.value);
  }

  raise(amount: Amount): void {
    if (typeof amount === 'string') this.want(amount);
    if (typeof amount !== 'object') return;
    if ('count' in amount) this.seek(amount.count);
    if ('total' in amount) this.want(amount.total);
    const parts =
      'sum' in amount ? amount.sum : 'product' in amount ? amount.product : 'highest' in amount ? amount.highest : [];
    for (const part of 'difference' in amount ? amount.difference.slice(0, 1) : parts) this.raise(part);
  }

  private reachInOrder(parts: readonly Condition[]): void {
    const { isDue } = this;
    for (const part of parts) {
      const errands = this.hints.filter((hint) => hint?.type === 'errand').length;
      if (!this.read.holds(part)) this.reach(part);
      if (this.hints.filter((hint) => hint?.type === 'errand').length > errands) this.isDue = false;
    }
    this.isDue = isDue;
  }

  /** Gives an errand to each of the side's ships that is, or could fly to be, among these. */
  private send(who: Things | undefined, errandOf: (ship: Thing, read: Reading) => Errand | undefined): void {
    for (const ship of this.isDue ? this.read.pick({ is: 'all-ships', side: this.side }) : []) {
      const read = this.read.with(about(ship));
      if (read.table.spend(200) && read.fits(ship, anywhere(who ?? 'all-ships'))) this.hints.push(errandOf(ship, read));
    }
  }

  /** A whole side is no prize: the bot fights it anyway. */
  private hunt(things: Things | undefined): void {
    const { read, side } = this;
    const all = things ? read.pick(anywhere(things)).filter((thing) => thing.side !== side) : [];
    const [pieces, ships] = [all.filter(({ sort }) => sort === 'piece'), all.filter(({ sort }) => sort !== 'piece')];
    const isPlain = listOf(things).every((entry) =>
      typeof entry === 'string'
        ? ['rivals', 'all-ships'].includes(entry) || own(read.script.scenario.sides, entry)
        : Object.keys(entry).every((key) => ['side', 'status', 'with'].includes(key)),
    );
    if (!isPlain) this.hints.push(prize(ships, 3));
    const targets = pieces.filter((piece) => piece.stat('hull') > 0);
    this.hints.push(prize(targets, 2.5));
    this.send(undefined, ({ id }) => visit(id, seen(targets), { within: 2 * RANGE_BAND, urgency: 0.5 }));
  }

  private clear(things: Things): void {
    this.hunt(things);
    for (const { kind, sort } of this.read.pick(things)) if (sort === 'piece') this.want(`no ${kind}`);
  }

  private escape(things: Things): void {
    const runners = this.read.pick(anywhere(things));
    if (
      runners.length < this.read.pick('friends').length ||
      runners.some(({ sort }) => sort !== 'ship') ||
      runners.length === 1
    )
      this.hints.push(prize(runners, 3));
    this.seek(things);
    for (const rule of Object.values(this.read.script.scenario.rules ?? {})) {
      if (!('exit' in rule) || !isLive(this.read, rule.if)) continue;
      this.send(things, (ship, read) =>
        read.fits(ship, anywhere(rule.who ?? 'all-ships')) && read.holds(rule.if)
          ? leaveBy(this.view, read, ship.id, rule)
          : undefined,
      );
      this.seek(anywhere(rule.who ?? []));
      if (!this.read.holds(rule.if)) this.reach(rule.if);
    }
  }

  /** Tries to have the side's ships be among these. */
  private seek(things: Things | undefined, urgency = 1): void {
    if (!things) return;
    this.send(things, ({ id }, read) => {
      const { places = [], within } = placesIn(read, things) ?? {};
      return visit(id, places, { within, urgency });
    });
    for (const name of namesIn(things)) if (own(this.read.script.scenario.marks, name) !== undefined) this.want(name);
    for (const { carrying, with: values = {} } of filtersIn(things)) {
      for (const name of [...listOf(carrying), ...Object.keys(values)]) this.want(name);
      if (carrying) this.hints.push(prize(this.read.pick({ carrying }), 2));
    }
  }

  private want(gain: string): void {
    if (this.wanted.has(gain)) return;
    this.wanted.add(gain);
    for (const [name, rule] of this.sources.get(gain) ?? []) {
      if (!('do' in rule) || !isLive(this.read, rule.if) || !this.read.table.spend(200)) continue;
      if ('action' in rule) this.perform(name, rule);
      else if ('when' in rule) this.bringAbout(rule);
      else if ('exit' in rule) this.escape(rule.who ?? 'friends');
    }
  }

  private perform(name: string, { who, target, insteadOfAttack, worth = 10, if: condition }: Action): void {
    this.hints.push(prefer(name, worth));
    this.send(who, ({ id }, read) => {
      const [near] = filtersIn(target).filter((filter) => filter.near);
      const { places = [], within } = target
        ? { places: seen(read.pick(anywhere(target))), within: near ? (near.range ?? 1) * RANGE_BAND : 0 }
        : (placesIn(read, who) ?? {});
      return read.holds(condition) ? visit(id, places, { within, toAct: !insteadOfAttack }) : undefined;
    });
    this.seek(who && anywhere(who));
  }

  private bringAbout(rule: Trigger): void {
    const { when, who, what } = rule;
    const { round, options } = this.read.table;
    if (when === 'game-ends' && round < Number(options.maxRounds) - CLOSING_ROUNDS) return;
    if (HARMS.includes(when)) {
      this.hunt(who);
      return;
    }
    if (when === 'attacks') {
      this.hunt(what);
      return;
    }
    if (when === 'flies-over' && what) {
      this.send(who, (ship, read) =>
        flyOver(ship.id, rule.inOrder ? listOf(nextGate(read, rule, ship)) : read.pick(what), rule.inOrder ? 4 : 2),
      );
    }
    this.seek(who);
    this.reach(rule.if);
    for (const effect of allEffects(rule.do)) {
      this.reach(effect.if);
      if ('score' in effect) this.raise(effect.score);
      this.seek('forEach' in effect ? effect.forEach : 'mark' in effect ? effect.on : undefined);
    }
  }
}
