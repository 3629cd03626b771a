import { damage, plus } from '../vocabulary/index.js';
import { repair } from './vocabulary.js';

export const originalStructuralDamage = damage(['core'], 'structural-damage', {
  agility: plus(-1),
  action: repair('hit'),
});

export const structuralDamage = damage(['core2'], 'structural-damage', {
  agility: plus(-1),
  action: repair('hit', 'crit'),
});
