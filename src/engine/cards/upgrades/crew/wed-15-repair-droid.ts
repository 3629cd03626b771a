import type { Damage, Ship } from '../../../core/index.js';
import { damageCardsOn, discardDamageCard, energyOf } from '../../../play/index.js';
import { gainEnergy, may, repairChoices, repairChosen, upgrade } from '../../vocabulary/index.js';

const faceUpCardsOn = (ship: Ship): Damage[] => damageCardsOn(ship).filter(({ faceUp }) => faceUp);

const choiceFor = ({ section, card }: Damage): string => `${section ?? ''}:${card ?? ''}`;

export const wed15RepairDroid = upgrade('wed15repairdroid', {
  action: may({
    choices: (context) => [
      ...(energyOf(context.self) >= 1 ? repairChoices(context) : []),
      ...[...new Set(energyOf(context.self) >= 3 ? faceUpCardsOn(context.self).map(choiceFor) : [])].map((id) => ({
        id,
        label: `discard the ${id.replace(/[:-]/g, ' ')} card`,
      })),
    ],
    do: (context) => {
      const { self, choice } = context;
      const card = faceUpCardsOn(self).find((damage) => choiceFor(damage) === choice);
      const cost = card ? 3 : 1;
      return (
        energyOf(self) >= cost && [
          gainEnergy(context, -cost),
          card ? discardDamageCard({ ship: self.id, uid: card.uid }) : repairChosen(context),
        ]
      );
    },
  }),
});
