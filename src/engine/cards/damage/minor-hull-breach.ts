import { damage, must } from '../vocabulary/index.js';
import { riskDamage } from './vocabulary.js';

export const minorHullBreach = damage(['core'], 'minor-hull-breach', {
  afterManeuver: must({ ...riskDamage(), when: ({ event }) => event.difficulty === 'red' }),
});
