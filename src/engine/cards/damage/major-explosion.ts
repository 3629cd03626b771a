import { damage } from '../vocabulary/index.js';
import { once, riskDamage } from './vocabulary.js';

export const majorExplosion = damage(['core2'], 'major-explosion', { damageCardFaceUp: once(riskDamage(true)) });
