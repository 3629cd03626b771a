import type { Outline } from '../geometry/index.js';
import type { Scope } from './hooks.js';
import type { CardType, Source } from './state.js';
import type { Traits } from './traits.js';

/** One hook of a card: a function for a query or a check, and a list of abilities for a timing. */
export interface HookEntry {
  name: string;
  scope: Scope | undefined;
  hook: unknown;
}

/** What a card, a mission or the standard rules do. */
export interface CardDefinition {
  hooks: readonly HookEntry[];
  /** For each side of a dual card, or each rule of a mission, in order. */
  faces: ReadonlyMap<string, readonly HookEntry[]>;
  /** Those of both sides, for a dual card. */
  traits: Traits;
}

/** The kinds of thing that a stored match refers to by name. Each layer above adds its own. */
export interface Definitions extends Record<CardType, CardDefinition> {
  effect: readonly HookEntry[];
  /** An outline about the origin. */
  shape: Outline;
}

export type Part = {
  [K in keyof Definitions]: { kind: K; name: string; definition: Definitions[K] };
}[keyof Definitions];

/** Anything that can be listed in a rulebook: it has its own part, and those that it needs. */
export interface Defined {
  readonly parts: readonly Part[];
}

/** Picks what can be listed in a rulebook out of a module's exports. */
export const definedIn = (module: object): Defined[] =>
  Object.values(module).filter(
    (value: unknown): value is Defined => Object(value) === value && 'parts' in Object(value),
  );

const NO_HOOKS: readonly HookEntry[] = [];

/** All that the engine looks up by name. It is never changed once it is made. */
export class Rulebook {
  private readonly tables = new Map<keyof Definitions, Map<string, unknown>>();

  /** Looked up several times for each step that runs. */
  readonly steps: ReadonlyMap<string, Definitions['step']>;
  readonly parts: readonly Part[];

  /** With a `base`, it has that one's parts as well, and shares every table that it adds nothing to. */
  constructor(parts: readonly Part[], base?: Rulebook) {
    this.parts = base ? [...base.parts, ...parts] : parts;
    for (const [kind, table] of base?.tables ?? [])
      this.tables.set(kind, parts.some((part) => part.kind === kind) ? new Map(table) : table);
    for (const { kind, name, definition } of parts) {
      const table = this.tables.get(kind) ?? new Map<string, unknown>();
      if ((table.get(name) ?? definition) !== definition) throw new Error(`The ${kind} ${name} is defined twice`);
      this.tables.set(kind, table.set(name, definition));
    }
    this.steps = this.all('step');
  }

  find<K extends keyof Definitions>(kind: K, name: string): Definitions[K] | undefined {
    return this.tables.get(kind)?.get(name) as Definitions[K] | undefined;
  }

  get<K extends keyof Definitions>(kind: K, name: string): Definitions[K] {
    const definition = this.find(kind, name);
    if (definition === undefined) throw new Error(`Unknown ${kind}: ${name}`);
    return definition;
  }

  all<K extends keyof Definitions>(kind: K): ReadonlyMap<string, Definitions[K]> {
    return (this.tables.get(kind) ?? new Map()) as ReadonlyMap<string, Definitions[K]>;
  }

  /** Empty for a card that does nothing, or is not automated. */
  hooksOf({ type, card, face, effect }: Source): readonly HookEntry[] {
    if (effect) return this.find('effect', effect) ?? NO_HOOKS;
    const definition = this.find(type, card);
    return (face ? definition?.faces.get(face) : definition?.hooks) ?? NO_HOOKS;
  }
}

/** The name under which a match stores an ability. No two on one hook of a card have the same. */
export const nameOfAbility = ({ id }: { id?: string }): string => id ?? 'main';
