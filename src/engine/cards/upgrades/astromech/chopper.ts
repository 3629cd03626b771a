import type { Context, Upgrade } from '../../../core/index.js';
import { discardUpgrade, equippedOn } from '../../../play/index.js';
import { chosenUpgrade, lacksShields, may, recoverShield, upgrade, upgradeChoices } from '../../vocabulary/index.js';

const otherCards = ({ self, source }: Context<unknown>): Upgrade[] =>
  equippedOn(self).filter(({ uid }) => uid !== source.uid);

export const chopperAstromech = upgrade('chopper-swx72', {
  action: may({
    purpose: 'trade-off',
    when: lacksShields,
    choices: (context) => upgradeChoices(otherCards(context), 'discard'),
    do: (context) => [
      discardUpgrade({ ship: context.self.id, uid: chosenUpgrade(otherCards(context), context.choice) }),
      recoverShield(context.self),
    ],
  }),
});
