import { equippedOn } from '../../play/index.js';
import { breach, hugeDamage } from './vocabulary.js';

export const hullBreach = hugeDamage(
  'hull-breach',
  breach(({ self }) => equippedOn(self)),
);
