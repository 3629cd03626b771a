// Rules that do something: at a moment, as an action, or as a ship leaves.
import type { Ability, AbilityStage, Context, Game, Hooks, Json, ShipEvent } from '../../core/index.js';
import { addMarks, always, safeExit } from '../kit/index.js';
import type { EffectCompiler, EffectStage, Memory } from './effects/index.js';
import type { Action, Effects, Exit, Trigger } from './format/index.js';
import { readGame, readRule } from './game-reading.js';
import { isRoundMoment, ROUND_MOMENTS, SHIP_MOMENTS } from './moments.js';
import { listOf, type Script } from './script.js';
import type { Reading, Scope, Thing } from './table.js';
import { IN_PLAY } from './things.js';
import { mayBegin, spend } from './work.js';

/**
 * Makes the stages of an ability of a list of effects. `scopeOf` is asked once, as it begins, and says whether it does.
 * Rules thus have their say strictly in order, whatever a later one changes.
 */
function carryOut<E>(
  compiler: EffectCompiler,
  name: string,
  effects: Effects,
  scopeOf: (context: Context<E>) => Scope | undefined,
): Pick<Ability<E>, 'cost' | 'do' | 'later'> {
  const staged =
    (stage: EffectStage): AbilityStage<E> =>
    ({ game, locals }) => {
      const memory = (locals.note ?? {}) as Memory;
      return stage(game, memory, (change) => void (locals.note = { ...memory, ...change } as Json));
    };
  const stages = compiler.stages(name, effects).map(([stage, run]) => [stage, staged(run)] as const);
  // An ability's first stage has a name already, and keeps it unless the effect has one of its own.
  const first = effects[0]?.id === undefined ? stages.shift()?.[1] : undefined;
  const pay = (context: Context<E>): null => {
    const scope = spend(compiler.script, context.game, 150) ? scopeOf(context) : undefined;
    if (scope && mayBegin(compiler.script, context.game)) context.locals.note = { scope };
    else context.locals.paid = false;
    return null;
  };
  return { cost: { canPay: () => true, pay }, do: first ?? (() => null), later: Object.fromEntries(stages) };
}

/** The gate that a ship must pass next. */
export function nextGate(read: Reading, { what = [], inOrder = '' }: Trigger, ship: Thing): Thing | undefined {
  const gates = read.pick(what).sort((a, b) => a.stat('number') - b.stat('number'));
  return gates[(ship.marks?.[inOrder] ?? 0) % gates.length];
}

/** Whether a rule happens in this scope. If it does, that is noted. */
function fires(
  script: Script,
  name: string,
  rule: Trigger,
  game: Game,
  { ship: id, ...scope }: Scope,
): Scope | undefined {
  const { what, by, inOrder, once } = rule;
  const key = `|${script.id}|${name}|once`;
  if (once && game.state.spent[key]) return undefined;
  const ship = id === undefined ? undefined : game.ship(id);
  const status = isRoundMoment(rule.when) ? IN_PLAY : undefined;
  const read = ship ? readRule(script, game, rule, ship, scope, status) : readGame(script, game);
  if (!read || (!ship && !read.holds(rule.if))) return undefined;
  const other = read.find(scope.piece ?? scope.other);
  if ([what, by].some((things) => things && !(other && read.fits(other, things)))) return undefined;
  if (ship && inOrder) {
    const self = read.find(id);
    if (!self || nextGate(read, rule, self)?.id !== other?.id) return undefined;
    addMarks(game, ship, inOrder);
  }
  if (once) game.state.spent[key] = once;
  return read.scope;
}

export function triggerHooks(compiler: EffectCompiler, name: string, rule: Trigger): Hooks {
  const { script } = compiler;
  const { when, who } = rule;
  const moment = isRoundMoment(when) ? undefined : SHIP_MOMENTS[when];
  const hook = moment?.hook ?? ROUND_MOMENTS[when as keyof typeof ROUND_MOMENTS];
  const scopesIn = ({ game, event }: Context<Partial<ShipEvent>>): Scope[] => {
    const ship = moment && event.ship ? game.ship(event.ship) : undefined;
    if (ship) return moment?.scopes(event as never, ship, game).map((scope) => ({ ...scope, ship: ship.id })) ?? [];
    if (!who) return [{}];
    return game.state.ships
      .filter((one) => readRule(script, game, { who }, one, {}, IN_PLAY))
      .map(({ id }) => ({ ship: id }));
  };
  if (moment ? !moment.isSeveral : !who) {
    const scopeOf = (context: Context<Partial<ShipEvent>>): Scope | undefined =>
      scopesIn(context).map((scope) => fires(script, name, rule, context.game, scope))[0];
    return { [hook]: { ...always(() => null), ...carryOut(compiler, name, rule.do, scopeOf) } };
  }
  const block = compiler.block(name, rule.do, (game, scope) => {
    const fired = fires(script, name, rule, game, scope);
    return fired !== undefined && Boolean(Object.assign(scope, fired));
  });
  return {
    [hook]: always(
      (context: Context<Partial<ShipEvent>>) => spend(script, context.game, 150) && scopesIn(context).map(block),
    ),
  };
}

export function actionHooks(compiler: EffectCompiler, name: string, rule: Action): Hooks {
  const { action: label, target, insteadOfAttack, whileStressed, once } = rule;
  const readFor = ({ game, self }: Context<ShipEvent>): Reading | undefined =>
    readRule(compiler.script, game, rule, self);
  const ability: Ability<ShipEvent> = {
    mode: 'may',
    id: name,
    label,
    quiet: true,
    limit: once,
    when: (context) =>
      readFor(context) !== undefined && !(insteadOfAttack && context.game.holds('wastesAttack', context.self)),
    ...(target && {
      choices: (context) =>
        (readFor(context)?.pick(target) ?? []).map(({ id, name: called }) => ({
          id,
          label: `${label} ${called}`,
          target: id,
        })),
    }),
    ...carryOut(compiler, name, rule.do, ({ self, choice }) => ({
      ship: self.id,
      side: self.side,
      chosen: choice ? [choice] : [],
    })),
  };
  if (insteadOfAttack) return { insteadOfAttacking: ability };
  return { action: ability, ...(whileStressed && { actsWhileStressed: ({ event }) => event.name === name }) };
}

export function exitHooks(compiler: EffectCompiler, name: string, rule: Exit): Hooks {
  const block = compiler.block(name, rule.do);
  return {
    wouldFlee: safeExit({
      by: listOf(rule.exit),
      status: rule.as,
      when: ({ game, self }) => readRule(compiler.script, game, rule, self) !== undefined,
      first: ({ self }) => block({ ship: self.id, side: self.side }),
    }),
  };
}
