import { upgradeCard } from '../../../catalog/index.js';
import { typeOf } from '../../../play/index.js';
import { all, atRange, pilot } from '../../vocabulary/index.js';

const TIE_FIGHTERS = ['tiefighter', 'tiefofighter', 'tiesffighter'];

export const youngster = pilot('youngster', {
  otherFriendly: {
    borrowsAction: all(
      ({ self, event: { source } }) =>
        source.ship === self.id && source.type === 'upgrade' && upgradeCard(source.card).slot === 'ept',
      ({ subject }) => TIE_FIGHTERS.includes(typeOf(subject)?.xws ?? ''),
      atRange(1, 3),
    ),
  },
});
