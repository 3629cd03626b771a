import { equippedOn } from '../../play/index.js';
import { breach, hugeDamage } from './vocabulary.js';

export const deckBreach = hugeDamage(
  'deck-breach',
  breach(({ self, damageCard: own }) => equippedOn(self).filter(({ section }) => section === own.section)),
);
