import { damage } from '../vocabulary/index.js';
import { resolveAndTurnDown, riskDamage } from './vocabulary.js';

export const majorExplosion = damage(['core2'], 'major-explosion', {
  damageCardFaceUp: resolveAndTurnDown(riskDamage(true)),
});
