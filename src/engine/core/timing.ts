import type { Ability } from './abilities.js';
import { nameOf, offersFor } from './ability-offers.js';
import { identify, cardSourceOf } from './card-names.js';
import type { DecisionKind } from './decisions.js';
import { AGAIN, ask, type Ask, type Flow, into, Jump, type Offer, offer, pass, type Wording, wording } from './flow.js';
import type { Game } from './game.js';
import { concerns, holderOf } from './hook-index.js';
import type { Preventable, Timings } from './hooks.js';
import { type Impact, orderMatters } from './impacts.js';
import { copyJson } from './json.js';
import { missingOf, withoutRepeats } from './missing-abilities.js';
import {
  keyOf,
  limitKey,
  opportunitiesFor,
  type Opportunity,
  subjectOf,
  type Usable,
  usableAmong,
} from './opportunities.js';
import type { Ship, SideId } from './ship.js';
import type { Call, Source } from './state.js';
import { defineStep, inOrder } from './steps.js';
import type { Missing } from './unavailable.js';

/** How a window is put to the players. */
export interface WindowStyle {
  kind?: DecisionKind;
  prompt?: string;
  /** No "may" can be used. */
  mandatoryOnly?: boolean;
}

interface Window extends WindowStyle {
  hook: string;
  event: object & Preventable;
  /** Further timings that share the window. */
  shared?: { hook: string; event: object }[];
  /** Abilities that have had this opportunity. */
  done?: string[];
  /** The place in line of the latest ability to resolve. */
  reached?: number;
  /** The newest uid there was before any ability resolved. */
  lastUid?: number;
  /** Where an answer to a shared timing leaves its event, which nothing reads. */
  unread?: object;
}

interface Decider {
  side: SideId;
  seat: number;
  ship: Ship | null;
}

function deciderOf(game: Game, { ref, ability, context }: Opportunity): Decider {
  const ship = ability.decidedBy?.(context) ?? (ref.source.ship !== null || 'ship' in ref.event ? context.self : null);
  if (ship) return { side: ship.side, seat: ship.seat, ship };
  const side = game.sideOrder[0] ?? '';
  return { side, seat: game.captainOf(side), ship: null };
}

/** One seat's abilities. Each side has a `place` in initiative order, and a later one for abilities that go last. */
interface Turn {
  place: number;
  decider: Decider;
  abilities: Usable[];
}

/** The first turn that has any abilities. Places before `reached` have had their chance. */
export function firstInLine(game: Game, usable: readonly Usable[], reached = 0): Turn | undefined {
  const { sideOrder } = game;
  let first: Turn | undefined;
  for (const candidate of usable) {
    const { mode } = candidate.ability;
    const decider = deciderOf(game, candidate);
    const index = sideOrder.indexOf(decider.side);
    const place = mode === 'last' ? sideOrder.length + index : index;
    if (index < 0 || (place < reached && mode !== 'first')) continue;
    if (!first || place < first.place) first = { place, decider, abilities: [candidate] };
    else if (place === first.place && decider.seat === first.decider.seat) first.abilities.push(candidate);
  }
  return first;
}

/** A card that was dealt, assigned or equipped in answer to an event was not there when it happened. */
const cameLate = ({ lastUid = Infinity }: Window, { ref: { source }, ability }: Opportunity): boolean =>
  source.uid > lastUid && !source.effect && ability.mode !== 'first';

const isDone = ({ done }: Window, opportunity: Opportunity): boolean => done?.includes(keyOf(opportunity)) ?? false;

function opportunitiesIn(game: Game, window: Window): Opportunity[] {
  const found = opportunitiesFor(game, window.hook, window.event);
  if (window.shared) for (const { hook, event } of window.shared) found.push(...opportunitiesFor(game, hook, event));
  return found.filter(
    (opportunity) =>
      !isDone(window, opportunity) &&
      !(window.mandatoryOnly && opportunity.ability.mode === 'may') &&
      !cameLate(window, opportunity),
  );
}

/** Besides what it declares, an ability that reaches other ships needs its own to be still there. */
function impactsOf({ ability, context, ref: { source } }: Usable): Impact[] {
  const impacts = ability.impact?.(context) ?? ['anything'];
  const reachesOthers = impacts.some((impact) => impact !== 'anything' && impact.ship !== source.ship);
  return source.ship && reachesOthers ? [...impacts, { ship: source.ship, part: 'presence', change: 'none' }] : impacts;
}

function markDone(window: Window, abilities: readonly Opportunity[]): void {
  window.done = [...(window.done ?? []), ...abilities.map(keyOf)];
}

function muteOffers(game: Game, abilities: readonly Usable[]): Offer[] {
  return abilities
    .filter(({ ability }) => ability.canBeMuted)
    .flatMap((usable) => {
      const { ability, ref } = usable;
      const copies = abilities.filter((other) => nameOf(other) === nameOf(usable));
      const name = nameOf(usable, copies.indexOf(usable) + 1).replace('card:', 'mute:');
      return (['phase', 'round'] as const).map((span) =>
        offer(
          `${name}:${span}`,
          `${identify(ref.source).name}: do not ask again this ${span}`,
          () => {
            game.state.spent[limitKey(ref.source, ability)] = span;
            return AGAIN;
          },
          { source: cardSourceOf(ref.source), purpose: 'mute' },
        ),
      );
    });
}

const TIMING_IDS = new Map<string, string>();

/** A timing's name as clients see it. */
export function idOfTiming(hook: string): string {
  let id = TIMING_IDS.get(hook);
  if (!id) TIMING_IDS.set(hook, (id = hook.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)));
  return id;
}

const USE_WORDING = wording('use-ability', 'use an ability?');
const ORDER_WORDING = wording('order-abilities', 'choose the ability that resolves next');
const RESOLVE_WORDING = wording('resolve-ability', 'choose how to resolve an ability');

function offerWording({ kind, prompt, hook, event }: Window): Wording {
  if (prompt === undefined) return USE_WORDING;
  return kind && 'kind' in event
    ? wording(kind, prompt, { pool: String(event.kind) })
    : wording(idOfTiming(hook), prompt);
}

/** The seat's own cards that answer this moment and are not on offer, and any token that it is forbidden to spend. */
function missingIn(game: Game, window: Window, seat: number, offered: readonly Usable[]): Missing[] {
  const side = game.state.seats[seat]?.side;
  return [window, ...(window.shared ?? [])].flatMap(({ hook, event }) => {
    const subject = subjectOf(game, event);
    const isOwn = ({ mode }: Ability, { ship }: Source): boolean => {
      const holder = ship === null ? subject : game.ship(ship);
      return mode === 'may' && (holder?.seat === seat || (holder?.side === side && subject?.seat === seat));
    };
    return opportunitiesFor(game, hook, event, isOwn, 'ignored').flatMap((opportunity) => {
      const given = isDone(window, opportunity) ? ({ reason: 'used-up' } as const) : undefined;
      const missing = missingOf(game, opportunity, offered, given);
      return opportunity.ref.source.type === 'rule' ? missing.filter(({ by }) => by) : missing;
    });
  });
}

function askAbout(game: Game, window: Window, { place, decider, abilities }: Turn): Ask {
  const resolve = (usable: Usable, use: Call): Flow => {
    if (!usable.ability.repeats) markDone(window, [usable]);
    if (usable.ability.mode !== 'first') window.reached = place;
    window.lastUid ??= game.state.counters.uid;
    return [into(usable.ref.hook === window.hook ? 'event' : 'unread', use), AGAIN];
  };
  const optional = abilities.filter(({ ability }) => ability.mode === 'may');
  const urgent = abilities.find(({ ability }) => ability.mode === 'first');
  const isOpen = !urgent && (optional.length > 0 || (abilities.length > 1 && orderMatters(abilities.map(impactsOf))));
  const listed = isOpen ? abilities : urgent ? [urgent] : abilities.slice(0, 1);
  const offers = offersFor(game, listed, resolve);
  const declinable = !urgent && optional.length > 0;
  if (declinable) {
    const decline = pass(window.kind === 'modify-dice' ? 'Done' : 'Do not use', () => {
      markDone(window, optional);
      return AGAIN;
    });
    offers.push(decline, ...muteOffers(game, optional));
  }
  const about = window.kind === 'modify-dice' && listed[0] ? listed[0].context.subject : decider.ship;
  const { question, prompt, values } = declinable ? offerWording(window) : isOpen ? ORDER_WORDING : RESOLVE_WORDING;
  const ship = about?.seat === decider.seat ? about : decider.ship;
  return ask({
    seat: decider.seat,
    kind: window.kind ?? 'ability',
    ship: ship?.id,
    question,
    prompt: `${about?.name ?? decider.side}: ${prompt}`,
    values: about && about === ship ? values : { ...values, about: about?.id ?? decider.side },
    missing: declinable ? () => withoutRepeats(missingIn(game, window, decider.seat, abilities), offers) : undefined,
    offers,
    default: declinable ? 'pass' : undefined,
  });
}

/** The event needs no copy, as the window ends with this. */
const handBack = ({ event }: Window): Jump => new Jump(null, event);

const WINDOW = inOrder<Window>({
  resolve: (game, window) => {
    if (window.event.prevented) return handBack(window);
    const opportunities = opportunitiesIn(game, window);
    if (opportunities.length === 0) return handBack(window);
    const { waitingAttacks } = game.state;
    const waiting = waitingAttacks ? opportunities.filter(({ ability }) => ability.makesAttack) : [];
    if (waitingAttacks && waiting.length > 0) {
      waitingAttacks.push(...waiting.map(({ ref }) => copyJson(ref)));
      markDone(window, waiting);
      return AGAIN;
    }
    const next = firstInLine(game, usableAmong(game, opportunities), window.reached);
    return next ? askAbout(game, window, next) : handBack(window);
  },
});

/** The standard rules answer some moments that nearly always pass them by, so their conditions are tried at once. */
function isAnswered(game: Game, { hook, event }: { hook: string; event: object }): boolean {
  const listeners = game.listeners<Ability[]>(hook);
  if (listeners.length === 0) return false;
  const subject = subjectOf(game, event);
  for (const listener of listeners) {
    const { source, scope } = listener;
    if (source.type === 'rule') {
      for (const { when } of listener.hook) if (!when || when(game.context(source, event, subject))) return true;
    } else if (concerns(holderOf(game.state, listener), scope, subject)) return true;
  }
  return false;
}

export const TIMING = 'timing';

export const openWindow = defineStep<Window>(TIMING, {
  ...WINDOW,
  owned: false,
  // Most moments are answered by no card.
  resultIfIdle: (game, window: Window) => {
    if (isAnswered(game, window)) return undefined;
    if (window.shared) for (const other of window.shared) if (isAnswered(game, other)) return undefined;
    return window.event;
  },
});

/**
 * Lets abilities answer an event: each once, the initiative player's first, each finishing before the next begins.
 * The result is the event as they left it. The window keeps the event itself, so copy one that anything else holds.
 */
export const timing = <T extends keyof Timings>(hook: T, event: Timings[T], style?: WindowStyle): Call =>
  openWindow.owning(
    style
      ? { hook, event, kind: style.kind, prompt: style.prompt, mandatoryOnly: style.mandatoryOnly }
      : { hook, event },
  );

/** One window for two timings, such as "after attacking" and "after defending". */
export const sharedTiming = <A extends keyof Timings, B extends keyof Timings>(
  [hook, event]: [A, Timings[A]],
  [otherHook, otherEvent]: [B, Timings[B]],
): Call => openWindow.owning({ hook, event, shared: [{ hook: otherHook, event: otherEvent }] });
