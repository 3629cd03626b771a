import type { Skirmish } from '../combat.js';

export const STRESSED = { tokens: { stress: 1 } };
export const FOCUSED = { tokens: { focus: 1 } };
export const LOCKED = { locks: ['blue-1'] };
export const TWO_TIES = ['academypilot', 'academypilot'];

export const withCondition = (xws: string, state: Skirmish['state'] = {}): Skirmish => ({
  state: { conditions: [xws], ...state },
});

export const LAST_HULL = { shields: 0, hull: 1 };

/** No shields, and these damage cards face up. */
export const damagedBy = (...cards: string[]): Skirmish['state'] => ({
  shields: 0,
  damage: cards.map((card) => ({ faceUp: true, card })),
});

export const MINE_AHEAD = { kind: 'proximity-mine', pose: { x: 450, y: 380, heading: 0 } };
