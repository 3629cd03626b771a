import { copyJson } from '../core/index.js';
import type { ManeuverId } from '../geometry/index.js';
import { type Skirmish, tableWith } from './combat.js';
import type { ShipSpec } from './line-up.js';
import { TestMatch } from './match.js';

/** Red-1 has these cards and this dial. Every other ship flies its slowest straight unless `dials` says otherwise. */
export const flyWith = (
  cards: string,
  maneuver: ManeuverId,
  { dials, ...spec }: Skirmish & { dials?: Record<string, ManeuverId> } = {},
): TestMatch => tableWith(cards, { phase: 'planning', ...spec }).fly({ 'red-1': maneuver, ...dials });

/** A Lambda-class shuttle that stands still at this pose if its dial is `PARKED`. */
export const shuttleAt = (x: number, y: number, heading = 180, tokens = {}): ShipSpec[] => [
  ['omicrongrouppilot', { at: [x, y, heading], tokens }],
];

export const PARKED = { 'blue-1': '0-stationary' } as const;

/** The ship's maneuvers so far, as in `red 4-koiogran`. */
export const flownBy = (match: TestMatch, ship = 'red-1'): string[] =>
  match
    .events('ship-moved', { ship, kind: 'maneuver' })
    .map(({ difficulty, maneuver }) => `${difficulty ?? ''} ${maneuver ?? ''}`);

export const actionsOf = (match: TestMatch, ship = 'red-1'): string[] =>
  match.events('action-performed', { ship }).map(({ action }) => action);

/** Plays on to an option and lists all that start as it does, less that start. */
export function choicesFor(match: TestMatch, start: string): string[] {
  const listed = (): string[] =>
    match.pending.flatMap(({ options }) => options.map(({ id }) => id)).filter((id) => id.startsWith(start));
  return match.playUntil(() => listed().length > 0) ? listed().map((id) => id.slice(start.length + 1)) : [];
}

/** The same match with another pilot card on one ship, for a pairing that no squad could have. */
export function withPilot(match: TestMatch, id: string, card: string): TestMatch {
  const state = copyJson(match.state);
  for (const ship of state.ships) if (ship.id === id) ship.card = card;
  return new TestMatch(match.referee, { game: match.referee.open(state), events: [] });
}
