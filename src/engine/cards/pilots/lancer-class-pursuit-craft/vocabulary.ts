import type { PrintedArc } from '../../../catalog/index.js';
import type { Ship } from '../../../core/index.js';
import { isInArc } from '../../vocabulary/index.js';

export const isInsideArc = (self: Ship, ship: Ship, arc: PrintedArc): boolean => isInArc(self, ship, undefined, [arc]);
