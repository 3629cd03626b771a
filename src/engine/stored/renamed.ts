import type { Renamed } from './names.js';

/**
 * What has become of each name in `names.txt` that the rulebook no longer has. A step, an effect or a stage may have
 * a new name: `'step exchange-fire compare': 'compare-results'`. With null, a match that holds the name skips what is
 * left of that step, ability or effect. Entries are never removed.
 */
export const RENAMED: Renamed = {};
