import { suffer, upgrade } from '../../vocabulary/index.js';
import { punishesOverlap } from './vocabulary.js';

export const antiPursuitLasers = upgrade(
  'antipursuitlasers',
  punishesOverlap((context) => suffer(context, context.subject)),
);
