import { damage } from '../vocabulary/index.js';
import { once, riskDamage } from './vocabulary.js';

export const minorExplosion = damage(['core'], 'minor-explosion', { damageCardFaceUp: once(riskDamage()) });
