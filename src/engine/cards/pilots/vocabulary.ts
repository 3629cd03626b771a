import { isCrippled } from '../../play/index.js';
import type { Test } from '../vocabulary/index.js';

/** The crippled side of a card has no ability. */
export const foreIsSound: Test = ({ self }) => !isCrippled(self, 'fore');
