import { damage, must, only } from '../vocabulary/index.js';
import { riskDamage } from './vocabulary.js';

export const minorHullBreach = damage(['core'], 'minor-hull-breach', {
  afterManeuver: must({ ...riskDamage(), impact: only.risksDamage, when: ({ event }) => event.difficulty === 'red' }),
});
