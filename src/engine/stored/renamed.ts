import type { Renamed } from './names.js';

/**
 * What has become of each name in `names.txt` that the rulebook no longer has. A step, an effect or a stage may have
 * a new name: `'step exchange-fire compare': 'compare-results'`. With null, a match that holds the name skips what is
 * left of that step, ability or effect. Entries are never removed.
 */
export const RENAMED: Renamed = {
  'condition harpooned destroyed main': null,
  'effect firing:flechettecannon attackHits main stress': null,
  'mission interdiction/annihilation damageCardDealt main': null,
  'pilot scum/aggressor/ig88a attackBegins main': null,
  'pilot scum/kihraxzfighter/viktorhel afterDefenseRoll main': null,
  'pilot scum/scurrgh6bomber/captainnym wouldDetonate main': null,
  'pilot scum/yv666/lattsrazzi friendly.targetDeclared main': null,
  'upgrade deadmansswitch destroyed main': null,
  'upgrade r3a2 targetDeclared main': null,
  'damage cr90corvette-aft/deck-breach useEnergy main': null,
  'damage cr90corvette-fore/deck-breach useEnergy main': null,
  'damage raiderclasscorvette-aft/deck-breach useEnergy main': null,
  'damage raiderclasscorvette-fore/deck-breach useEnergy main': null,
};
