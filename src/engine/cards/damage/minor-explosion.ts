import { damage } from '../vocabulary/index.js';
import { resolveAndTurnDown, riskDamage } from './vocabulary.js';

export const minorExplosion = damage(['core'], 'minor-explosion', {
  damageCardFaceUp: resolveAndTurnDown(riskDamage()),
});
