import type { PiecePosition } from '../missions/position.js';
import type { ShipSpec } from './line-up.js';
import type { AttackSpec, TestMatch } from './match.js';
import { table, type TableSpec } from './table.js';

type ShipState = Exclude<ShipSpec, string>[1];

/** A table and an attack on it. `state` is that of red-1. */
export type Skirmish = TableSpec & AttackSpec & { state?: ShipState; wingmen?: ShipSpec[] };

/** A table on which red-1 has these cards. */
export const tableWith = (cards: string, { state = {}, wingmen = [], ...spec }: Skirmish = {}): TestMatch =>
  table({ ...tableOf(spec), red: [[cards, state], ...wingmen] });

const tableOf = ({ blue, phase, range, deck, dice, pieces, damageCards, initiative }: TableSpec): TableSpec => ({
  blue,
  phase,
  range,
  deck,
  dice,
  pieces,
  damageCards,
  initiative: initiative ?? 'red',
});

/** Red-1 has these cards, and attacks. */
export const attackWith = (cards: string, spec: Skirmish = {}): TestMatch => tableWith(cards, spec).attack(spec);

/** Red-1 has these cards, and blue-1 attacks. */
export const defendWith = (cards: string, spec: Skirmish = {}): TestMatch =>
  attackWith(cards, { by: 'blue-1', ...spec });

/** Red-1 fires the last of these cards at blue-1, on which it has a lock. */
export const fireLocked = (cards: string, spec: Skirmish = {}): TestMatch =>
  attackWith(cards, { weapon: cards.split(' ').at(-1), ...spec, state: { locks: ['blue-1'], ...spec.state } });

export const asteroidAt = (x: number, y: number): PiecePosition => ({
  kind: 'asteroid',
  shape: 'coreasteroid3',
  pose: { x, y, heading: 0 },
});

/** An Academy Pilot at Range 2 behind red-1, with red-1 in its sights. */
export const ON_THE_TAIL: ShipSpec[] = [['academypilot', { at: [450, 90, 0] }]];

/** An Academy Pilot at Range 2 ahead of red-1, flying away. */
export const FLEEING: ShipSpec[] = [['academypilot', { at: [450, 490, 0] }]];

/** How many dice of a kind the latest attack has. */
export const diceCount = (match: TestMatch, pool: 'attack' | 'defense'): number =>
  match.results(pool).split(' ').filter(Boolean).length;

export const isDiscarded = (match: TestMatch, xws: string, ship = 'red-1'): boolean =>
  match.ship(ship).upgrades.some((card) => card.xws === xws && card.discarded);

export const conditionsOn = (match: TestMatch, ship: string): string[] =>
  match.ship(ship).conditions.map(({ xws }) => xws);

/** The size of each roll of one kind so far. */
export const rollSizes = (match: TestMatch, pool: 'attack' | 'defense'): number[] =>
  match.events('dice-rolled', { pool }).map(({ results }) => results.length);

/** The cards whose abilities have been used, in order. */
export const cardsUsed = (match: TestMatch): string[] => match.events('ability-used').map(({ card }) => card);

/** How many attacks the ship has declared. */
export const attacksBy = (match: TestMatch, attacker = 'red-1'): number =>
  match.events('attack-declared', { attacker }).length;

/** Red-1 fires a Twin Laser Turret at a Lambda shuttle, which rolls one defense die. */
export const fireTwice = (cards: string, first = '', second = '', spec: Skirmish = {}): TestMatch =>
  attackWith(`${cards} twinlaserturret`, {
    weapon: 'twinlaserturret',
    blue: ['omicrongrouppilot'],
    roll: first,
    defense: `blank ${second}`,
    ...spec,
  });
