import type { PieceKind } from '../mission.js';
import type { Scenario } from './format/index.js';

/** A document as its mission is being made of it. */
export interface Script {
  /** The mission's id. */
  id: string;
  scenario: Scenario;
  /** Whether a match of it is held to `SCENARIO_LIMITS`, as all but the built-in ones are. */
  bounded: boolean;
  kinds: ReadonlyMap<string, PieceKind>;
}

/** Most keys take one thing or a list. */
export const listOf = <T>(given: T | T[] | undefined): T[] =>
  given === undefined ? [] : Array.isArray(given) ? given : [given];

/** An author's names are keys of plain objects, which have inherited keys too. */
export const own = <T>(record: Readonly<Record<string, T>> | undefined, name: string): T | undefined =>
  record && Object.hasOwn(record, name) ? record[name] : undefined;

export const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value)) + 0;

export const inWords = (name: string): string => name.replaceAll('-', ' ');

export const slugOf = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z\d]+/g)
    ?.join('-') ?? '';
