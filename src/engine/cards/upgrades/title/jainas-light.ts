import { damageCardAt, dealDamageCard } from '../../../play/index.js';
import { all, dealtFaceUp, defending, discardDealt, hugeTitle, may } from '../../vocabulary/index.js';

export const jainasLight = hugeTitle('jainaslight', {
  damageCardDealt: may({
    limit: 'attack',
    when: all(defending, dealtFaceUp()),
    do: (context) => {
      const { ship, cause, by } = context.event;
      const section = damageCardAt(context.game, context.event)?.section;
      return [discardDealt(context), dealDamageCard({ ship, cause, by, section, faceUp: true })];
    },
  }),
});
