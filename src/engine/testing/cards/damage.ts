import type { DamageDeckId } from '../../catalog/index.js';
import type { ManeuverId } from '../../geometry/index.js';
import { defendWith, type Skirmish } from '../combat.js';
import { type EpicSpec, flyHuge, GR75 } from '../epic.js';
import type { TestMatch } from '../match.js';
import { table, type TableSpec } from '../table.js';

type DamageSpec = TableSpec & { pilot?: string };

/** Red-1, an X-wing with no shields unless `pilot` says otherwise, already has the card face up. */
export const withDamage = (card: string, { pilot = 'rookiepilot', ...spec }: DamageSpec = {}): TestMatch =>
  table({ red: [[pilot, { shields: 0, damage: [{ faceUp: true, card }] }]], ...spec });

/** The same, with the original core set's deck. */
export const withOriginalDamage = (card: string, spec: DamageSpec = {}): TestMatch =>
  withDamage(card, { deck: 'core', ...spec });

/** Blue-1, a Y-wing with no shields and 5 hull, is dealt the card; `after` is what the card then rolls. */
export const dealDamage = (
  card: string,
  { after = '', upgrades = '', ...spec }: TableSpec & { after?: string; upgrades?: string } = {},
): TestMatch =>
  table({
    blue: [[`goldsquadronpilot ${upgrades}`.trim(), { shields: 0 }]],
    damageCards: [card, 'damaged-engine'],
    ...spec,
  }).attack({ roll: 'crit', defense: `blank ${after}` });

export const damageFacesUp = (match: TestMatch, ship = 'red-1'): boolean[] =>
  match.ship(ship).damage.map(({ faceUp }) => faceUp);

/** Whether the card's action, with these dice, turns it face down. */
export const isRepaired = (card: string, dice: string, deck?: DamageDeckId): boolean =>
  damageFacesUp(withDamage(card, { phase: 'planning', deck }).fly().use(`card:${card}`, { dice }))[0] === false;

export const DEBRIS_AHEAD = { kind: 'debris', pose: { x: 450, y: 400, heading: 0 }, shape: 'coreasteroid0' };

/** Red-1 has these cards and no shields, and is attacked with a critical hit. Direct Hit! is the top card. */
export const takeCriticalHit = (cards: string, spec: Skirmish = {}): TestMatch =>
  defendWith(cards, {
    roll: 'crit',
    damageCards: ['direct-hit', 'weapons-failure'],
    ...spec,
    state: { shields: 0, ...spec.state },
  });

/** A GR-75 that has the card face up flies this maneuver. */
export const flyDamagedTransport = (card: string, maneuver: ManeuverId, state: EpicSpec['state'] = {}): TestMatch =>
  flyHuge(GR75, maneuver, { state: { damage: [{ faceUp: true, card }], ...state } });
