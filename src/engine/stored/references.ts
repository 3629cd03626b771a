import type { AbilityRef, Call, Source, State } from '../core/index.js';

function collectObjects(value: unknown, found: object[]): object[] {
  if (typeof value !== 'object' || value === null) return found;
  found.push(value);
  for (const item of Object.values(value)) collectObjects(item, found);
  return found;
}

const isCall = (value: object): value is Call => 'step' in value && 'args' in value;
const isAbilityRef = (value: object): value is AbilityRef => 'source' in value && 'hook' in value && 'name' in value;
const isSource = (value: object): value is Source => 'type' in value && 'card' in value && 'uid' in value;

export interface References {
  /** Frames too. */
  calls: Call[];
  abilities: AbilityRef[];
  sources: Source[];
}

/** Every place where a state names a step, an ability or a card. Calls are nested in others' arguments to any depth. */
export function referencesIn({ stack, waitingAttacks, effects }: State): References {
  const objects = collectObjects([stack, waitingAttacks, effects], []);
  return { calls: objects.filter(isCall), abilities: objects.filter(isAbilityRef), sources: objects.filter(isSource) };
}
