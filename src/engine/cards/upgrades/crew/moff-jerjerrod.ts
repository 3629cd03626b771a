import { upgradeCard } from '../../../catalog/index.js';
import type { Context, Upgrade } from '../../../core/index.js';
import { discardUpgrade, equippedOn } from '../../../play/index.js';
import {
  chosenUpgrade,
  dealtFaceUp,
  discardThis,
  may,
  turnDealtDown,
  upgrade,
  upgradeChoices,
} from '../../vocabulary/index.js';

const otherCrew = ({ self, source }: Context<unknown>): Upgrade[] =>
  equippedOn(self).filter(({ xws, uid }) => uid !== source.uid && upgradeCard(xws).slot === 'crew');

export const moffJerjerrod = upgrade('moffjerjerrod', {
  damageCardDealt: may({
    when: dealtFaceUp(),
    choices: (context) => [{ id: '', label: 'discard this card' }, ...upgradeChoices(otherCrew(context), 'discard')],
    cost: {
      prices: ['discard'],
      canPay: () => true,
      pay: (context) =>
        context.choice
          ? discardUpgrade({ ship: context.self.id, uid: chosenUpgrade(otherCrew(context), context.choice) })
          : discardThis(context),
    },
    do: turnDealtDown,
  }),
});
