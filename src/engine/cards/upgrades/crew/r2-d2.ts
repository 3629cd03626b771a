import { all, exposeDamageCard, lacksShields, may, recoverShield, roll, upgrade } from '../../vocabulary/index.js';

export const r2d2Crew = upgrade('r2d2-swx22', {
  endOfRound: may({
    purpose: 'recover-shield',
    when: all(({ self }) => self.shields === 0, lacksShields),
    do: ({ self }) => [recoverShield(self), roll(self)],
    later: { mishap: (context) => context.rolled.includes('hit') && exposeDamageCard(context, context.self) },
  }),
});
