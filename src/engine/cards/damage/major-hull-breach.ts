import { damage } from '../vocabulary/index.js';
import { hasSetIn, repair } from './vocabulary.js';

export const majorHullBreach = damage(['core2'], 'major-hull-breach', { dealtFaceUp: hasSetIn, action: repair() });
