import { damage } from '../vocabulary/index.js';
import { repair } from './vocabulary.js';

export const originalDamagedSensorArray = damage(['core'], 'damaged-sensor-array', {
  cannotAct: ({ event }) => event.onBar,
  action: repair('hit'),
});

export const damagedSensorArray = damage(['core2'], 'damaged-sensor-array', {
  cannotAct: ({ event }) => event.source.type !== 'damage',
  action: repair('hit', 'crit'),
});
