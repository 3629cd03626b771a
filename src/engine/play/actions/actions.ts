import { type BarAction, type Slot, upgradeCard } from '../../catalog/index.js';
import {
  type Ability,
  ask,
  cardSourceOf,
  copyJson,
  finish,
  forbiddenBy,
  type Game,
  type Hindrance,
  into,
  isInPlay,
  isStressed,
  lossTo,
  type Missing,
  missingOf,
  nameOf,
  nameOfAbility,
  offersFor,
  opportunitiesFor,
  type Opportunity,
  opportunityAt,
  pass,
  type Reason,
  sharedTiming,
  type Ship,
  type ShipEvent,
  shipStep,
  type Source,
  timing,
  type Usable,
  usableAmong,
  withoutRepeats,
} from '../../core/index.js';
import type { End } from '../../geometry/index.js';
import { sectionHolding } from '../huge/sections.js';
import type { ManeuverEvent } from '../movement/maneuver.js';
import { actionBarOf } from '../stats.js';

/** An action, as cards that allow or forbid it see it. */
export interface Action {
  /** A bar action's name, `card:<xws>`, or a mission's own. */
  name: string;
  source: Source;
  onBar: boolean;
  free: boolean;
}

export interface ActionEvent extends ShipEvent {
  action: string;
  /** The rest of the option's id: a side, a bearing or a target. */
  choice: string;
  free: boolean;
  /** Whether the ship was stressed when it began. */
  stressed: boolean;
  /** Set by an action that was a maneuver; "after a maneuver" then shares the action's window. */
  maneuver?: ManeuverEvent;
}

declare module '../../core/hooks.js' {
  interface Timings {
    /** Not a moment: the actions that a card offers. */
    action: ShipEvent & Pick<ActionEvent, 'free' | 'maneuver'>;
    /** Only for a huge ship: it has chosen an action, and has yet to perform it. */
    actionChosen: ShipEvent;
    afterAction: ActionEvent;
  }
  interface Checks {
    cannotAct: Action;
    actsWhileStressed: Action;
    /** It may perform the action on this card of another ship. */
    borrowsAction: { source: Source };
  }
}

/** Narrows a free action. With nothing stated, it is any action that the ship has. */
export interface ActionLimits {
  /** These only, whether or not they are on the bar. */
  named?: BarAction[];
  /** Only what is on the bar. */
  bar?: boolean;
  /** Only what is on an upgrade card, of this slot if one is given. */
  upgrades?: Slot | 'any';
  /** Only what is on this section of a ship of two cards. */
  section?: End;
  /** A huge ship may perform it, though huge ships take no other free action. */
  evenIfHuge?: boolean;
}

function isWithin({ named, bar, upgrades }: ActionLimits, { name, source, onBar }: Action): boolean {
  if (upgrades) return source.type === 'upgrade' && (upgrades === 'any' || upgradeCard(source.card).slot === upgrades);
  if (source.type !== 'rule') return !named && !bar;
  return named ? named.includes(name as BarAction) && (onBar || !bar) : onBar;
}

/** Actions on other ships' cards that the ship may perform as if the card were its own. */
function borrowedActions(game: Game, ship: Ship, free: boolean): Opportunity[] {
  if (game.listeners('borrowsAction').length === 0) return [];
  return game
    .listeners<Ability[]>('action')
    .filter(({ source }) => game.holds('borrowsAction', ship, { source }))
    .flatMap(({ source, hook }) =>
      hook.map((ability) =>
        opportunityAt(game, {
          source: { ...source, ship: ship.id },
          hook: 'action',
          name: nameOfAbility(ability),
          event: { ship: ship.id, free },
        }),
      ),
    );
}

/** Judges each action that the ship might perform. Null is for one that is not its own: off its bar or its section. */
function judge(
  game: Game,
  ship: Ship,
  free: boolean,
  limits: ActionLimits,
): (ability: Ability, source: Source) => Hindrance | null | undefined {
  const { section } = limits;
  const bar = actionBarOf(game, ship, section);
  return (ability, source) => {
    const name = nameOf({ ref: { source }, ability });
    const action = { name, source, free, onBar: source.type === 'rule' && bar.includes(name as BarAction) };
    if (section && source.ship === ship.id && (sectionHolding(ship, source.uid) ?? section) !== section) return null;
    if (!isWithin(limits, action)) return source.type === 'rule' && !action.onBar ? null : { reason: 'not-granted' };
    if (ship.round.actions.includes(name)) return { reason: 'already-performed' };
    if (isStressed(ship) && !game.holds('actsWhileStressed', ship, action)) return { reason: 'stressed' };
    return forbiddenBy(game.whoHolds('cannotAct', ship, action));
  };
}

const NOTHING_TO_CHOOSE: Hindrance = { reason: 'nothing-to-choose' };

const takesAction = (ship: Ship, free: boolean, { evenIfHuge = false }: ActionLimits): boolean =>
  isInPlay(ship) && (!free || !ship.sections || evenIfHuge);

/** Costs and choices aside. What stands in the way of each of its own actions is added to `hindrances`. */
function allowedActions(
  game: Game,
  ship: Ship,
  free: boolean,
  limits: ActionLimits,
  hindrances?: Hindrance[],
): Opportunity[] {
  if (!takesAction(ship, free, limits)) return [];
  const hindranceTo = judge(game, ship, free, limits);
  const isAllowed = (ability: Ability, source: Source): boolean => {
    const hindrance = hindranceTo(ability, source);
    if (hindrance !== null && source.type !== 'mission') hindrances?.push(hindrance ?? NOTHING_TO_CHOOSE);
    return hindrance === undefined;
  };
  const borrowed = limits.upgrades ? [] : borrowedActions(game, ship, free);
  const found = opportunitiesFor(game, 'action', { ship: ship.id, free }, isAllowed);
  for (const action of borrowed) {
    // The limits come first: a card whose action grants another asks, in its `when`, what else the ship can do.
    const { ability, ref, context } = action;
    if (isAllowed(ability, ref.source) && (ability.when?.(context) ?? true)) found.push(action);
  }
  return found;
}

export const actionsFor = (
  game: Game,
  ship: Ship,
  free: boolean,
  limits: ActionLimits,
  hindrances?: Hindrance[],
): Usable[] => usableAmong(game, allowedActions(game, ship, free, limits, hindrances));

/** It stops at the first, as the ways to boost or roll are costly to find. */
export const hasFreeAction = (game: Game, ship: Ship, limits: ActionLimits): boolean =>
  allowedActions(game, ship, true, limits).some((action) => usableAmong(game, [action]).length > 0);

function missingActions(game: Game, ship: Ship, limits: Performance, offered: readonly Usable[]): Missing[] {
  const { free } = limits;
  if (!takesAction(ship, free, limits)) return [];
  const hindranceTo = judge(game, ship, free, limits);
  // A mission's actions are put to every ship, so one whose condition fails is none that a player looks for.
  const isExpected = ({ source, reason }: Missing): boolean =>
    source?.type !== 'mission' || reason !== 'condition-not-met';
  const isOwn = (ability: Ability, source: Source): boolean => hindranceTo(ability, source) !== null;
  return opportunitiesFor(game, 'action', { ship: ship.id, free }, isOwn, 'ignored')
    .flatMap((action) => missingOf(game, action, offered, hindranceTo(action.ability, action.ref.source) ?? undefined))
    .filter(isExpected);
}

const CHIEF_REASONS: Reason[] = ['stressed', 'forbidden', 'already-performed'];

/** Why none of a ship's actions is on offer; nothing, for a ship that has none. */
const chiefOf = (hindrances: readonly Hindrance[]): Hindrance | undefined =>
  hindrances.find(({ reason }) => CHIEF_REASONS.includes(reason)) ?? (hindrances[0] && NOTHING_TO_CHOOSE);

export function loseAction(game: Game, ship: Ship, free: boolean, hindrance: Hindrance | undefined): undefined {
  if (hindrance) game.emit('action-lost', { ship: ship.id, free, ...lossTo(game, hindrance) });
}

interface Performance extends ShipEvent, ActionLimits {
  free: boolean;
  /** The player has already said yes, so there is no passing. */
  committed?: boolean;
  performed?: ActionEvent;
  outcome?: Pick<ActionEvent, 'maneuver'>;
}

const PERFORM = 'perform-action';

/** The action that the ship has chosen and not yet finished. Abilities that follow an action are no part of it. */
export function actionUnderWay({ state }: Game, ship: Ship): ActionEvent | undefined {
  const performances = state.stack.filter(({ step }) => step === PERFORM).map(({ args }) => args as Performance);
  const latest = performances.findLast((performance) => performance.ship === ship.id);
  return latest?.outcome ? undefined : latest?.performed;
}

/** Has the ship choose and perform one action. The result says whether it did. */
export const performAction = shipStep<Performance>(PERFORM, {
  choose: (game, locals) => {
    const { ship: id, free, committed } = locals;
    const ship = game.ship(id);
    const hindrances: Hindrance[] = [];
    const actions = actionsFor(game, ship, free, locals, hindrances);
    const offers = offersFor(game, actions, (usable, use, { label, choice }) => {
      const action = nameOf(usable);
      ship.round.actions.push(action);
      locals.performed = { ship: id, action, choice, free, stressed: isStressed(ship) };
      const source = usable.ref.source.type === 'rule' ? undefined : cardSourceOf(usable.ref.source);
      game.emit('action-performed', { ship: id, action, choice: choice || undefined, label, free, source });
      return [ship.sections && timing('actionChosen', { ship: id }), into('outcome', use)];
    });
    const prompt = `${ship.name}: choose ${free ? 'a free' : 'an'} action${locals.section ? ` for its ${locals.section} section` : ''}`;
    const missing = (): Missing[] => withoutRepeats(missingActions(game, ship, locals, actions), offers);
    const lose = (): undefined => loseAction(game, ship, free, chiefOf(hindrances));
    if (!committed) offers.push(pass('No action', offers.length === 0 ? lose : undefined));
    return ask({
      seat: ship.seat,
      kind: 'action',
      ship: id,
      question: free ? 'choose-free-action' : 'choose-action',
      prompt,
      values: locals.section && { section: locals.section },
      offers,
      missing,
      default: committed ? undefined : 'pass',
    });
  },
  after: (_, { performed, outcome }) => {
    if (!performed) return finish(false);
    const maneuver = outcome?.maneuver;
    const window = maneuver
      ? sharedTiming(['afterAction', copyJson({ ...performed, maneuver })], ['afterManeuver', copyJson(maneuver)])
      : timing('afterAction', { ...performed });
    return [window, finish(true)];
  },
});
