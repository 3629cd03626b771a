import { damage } from '../vocabulary/index.js';
import { isPastItsFirstRound, repair } from './vocabulary.js';

export const majorHullBreach = damage(['core2'], 'major-hull-breach', {
  dealtFaceUp: isPastItsFirstRound,
  action: repair(),
});
