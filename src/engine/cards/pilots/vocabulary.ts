import { isCrippled } from '../../play/index.js';
import type { Predicate } from '../vocabulary/index.js';

/** The crippled side of a card has no ability. */
export const foreIsNotCrippled: Predicate = ({ self }) => !isCrippled(self, 'fore');
