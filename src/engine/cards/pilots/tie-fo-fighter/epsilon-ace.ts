import { damageCardsOn } from '../../../play/index.js';
import { pilot } from '../../vocabulary/index.js';

export const epsilonAce = pilot('epsilonace', {
  skillTreatedAs: (skill, { self }) => (damageCardsOn(self).length === 0 ? 12 : skill),
});
