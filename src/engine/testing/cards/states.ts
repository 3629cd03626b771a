import type { Skirmish } from '../combat.js';

export const STRESSED = { tokens: { stress: 1 } };
export const FOCUSED = { tokens: { focus: 1 } };
export const LOCKED = { locks: ['blue-1'] };
export const TWO_TIES = ['academypilot', 'academypilot'];

export const withCondition = (xws: string, state: Skirmish['state'] = {}): Skirmish => ({
  state: { conditions: [xws], ...state },
});
