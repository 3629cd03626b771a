import type { Context } from '../../../core/index.js';
import type { End } from '../../../geometry/index.js';
import { changeSectionShields, shieldsOn } from '../../../play/index.js';
import { all, exposeDamageCard, lacksShields, may, recoverShield, roll, upgrade } from '../../vocabulary/index.js';

/** On a ship of two cards, he looks after only the one that he is equipped to. */
const ownSection = ({ upgrade: card }: Context<unknown>): End | undefined => card.section;

export const r2d2Crew = upgrade('r2d2-swx22', {
  endOfRound: may({
    purpose: 'recover-shield',
    when: all((context) => shieldsOn(context.self, ownSection(context)) === 0, lacksShields),
    do: (context) => {
      const [{ self }, section] = [context, ownSection(context)];
      return [section ? changeSectionShields({ ship: self.id, by: 1, section }) : recoverShield(self), roll(self)];
    },
    later: {
      mishap: (context) =>
        context.rolled.includes('hit') && exposeDamageCard(context, context.self, ownSection(context)),
    },
  }),
});
