import { upgradeCard } from '../catalog/index.js';
import type { Scope } from './hooks.js';
import type { Complete } from './json.js';
import type { Rulebook } from './rulebook.js';
import { isInPlay, type Ship, type ShipId } from './ship.js';
import type { CardType, Source, State } from './state.js';

/** One hook of one card on the table. */
export interface Listener<H = unknown> {
  source: Source;
  /** The place in `state.ships` of the ship with the card, or -1. So copies of a state can share their listeners. */
  holder: number;
  scope: Scope | undefined;
  hook: H;
}

export const sourceOf = (
  type: CardType,
  card: string,
  ship: ShipId | null,
  uid: number,
  face?: string,
  effect?: string,
): Complete<Source> => ({ type, card, ship, uid, face, effect });

export const STANDARD_SOURCE: Source = sourceOf('rule', 'standard', null, 0);

const NONE: readonly Listener[] = [];

function addCards(
  sources: Source[],
  state: State,
  { id: ship, card, side, upgrades, damage, conditions, sections }: Ship,
): void {
  if (typeof card === 'string') sources.push(sourceOf('pilot', card, ship, 0));
  for (const { xws, uid, discarded, face } of upgrades) {
    if (!discarded && (face || upgradeCard(xws).faces.length === 0))
      sources.push(sourceOf('upgrade', xws, ship, uid, face));
  }
  for (const { card: id, uid, faceUp, arriving, section } of damage) {
    if (!faceUp || arriving || id === null) continue;
    const { deck = '' } = (section ? sections?.[section] : state.sides.find((owner) => owner.id === side)) ?? {};
    sources.push(sourceOf('damage', `${deck}/${id}`, ship, uid));
  }
  for (const { xws, uid } of conditions) sources.push(sourceOf('condition', xws, ship, uid));
}

/** Everything that could have hooks, in the order in which modifiers apply: lasting effects come last, oldest first. */
export function sourcesIn(rulebook: Rulebook, state: State): Source[] {
  const sources: Source[] = [STANDARD_SOURCE];
  for (const ship of state.ships) addCards(sources, state, ship);
  for (const face of rulebook.find('mission', state.mission)?.faces.keys() ?? [])
    sources.push(sourceOf('mission', state.mission, null, 0, face));
  for (const { source, target, uid, name } of state.effects)
    sources.push(sourceOf(source.type, source.card, target, uid, undefined, name));
  return sources;
}

const isSame = (a: Source, b: Source | undefined): boolean =>
  a.uid === b?.uid && a.card === b.card && a.ship === b.ship && a.face === b.face;

/** The hooks on the table by name, so that a moment which no card answers costs one look-up. */
export class HookIndex {
  private readonly byName = new Map<string, Listener[]>();

  /** The hooks of `sources` come after those of an `earlier` index. */
  constructor(
    rulebook: Rulebook,
    state: State,
    private readonly sources: readonly Source[],
    private readonly earlier?: HookIndex,
  ) {
    for (const source of sources) {
      const hooks = rulebook.hooksOf(source);
      if (hooks.length === 0) continue;
      const holder = state.ships.findIndex(({ id }) => id === source.ship);
      for (const { name, scope, hook } of hooks) {
        const listeners = this.byName.get(name);
        if (listeners) listeners.push({ source, holder, scope, hook });
        else if (earlier) this.byName.set(name, [...earlier.listeners(name), { source, holder, scope, hook }]);
        else this.byName.set(name, [{ source, holder, scope, hook }]);
      }
    }
  }

  isOf(sources: readonly Source[]): boolean {
    return sources.length === this.sources.length && sources.every((one, place) => isSame(one, this.sources[place]));
  }

  listeners<H>(name: string): readonly Listener<H>[] {
    return (this.byName.get(name) ?? this.earlier?.listeners(name) ?? NONE) as readonly Listener<H>[];
  }
}

export const holderOf = (state: State, { holder }: Listener): Ship | null =>
  holder < 0 ? null : (state.ships[holder] ?? null);

/** Whether a hook is about `subject`. A moment without a subject is everyone's. */
export function concerns(holder: Ship | null, scope: Scope | undefined, subject: Ship | null): boolean {
  if (!holder || !subject) return true;
  switch (scope) {
    case undefined:
      return holder === subject;
    case 'friendly':
      return holder.side === subject.side;
    case 'otherFriendly':
      return holder.side === subject.side && holder !== subject;
    case 'enemy':
      return holder.side !== subject.side;
    case 'anyShip':
      return true;
  }
}

/** A ship's cards work while it is in play, and during set-up while it waits to be placed. */
export const isWorking = (state: State, holder: Ship | null): boolean =>
  !holder || isInPlay(holder) || (state.phase === 'setup' && holder.status === 'reserve');
