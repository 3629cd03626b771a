import { detonatingBomb } from '../../../play/index.js';
import { all, reroll, upgrade } from '../../vocabulary/index.js';

const rerollMisses = reroll({ by: 'self', of: ['focus', 'blank'], limit: 'round' });

export const cadBane = upgrade('cadbane', {
  enemy: {
    diceRolled: {
      ...rerollMisses,
      when: all(
        ({ game, self, event }) => event.cause === 'bomb' && detonatingBomb(game)?.side === self.side,
        rerollMisses.when,
      ),
      choices: (context) =>
        (rerollMisses.choices?.(context) ?? []).map(({ id, input }) => ({
          id,
          input: input?.type === 'dice' ? { ...input, default: input.allowed.slice(0, input.max) } : input,
        })),
    },
  },
});
