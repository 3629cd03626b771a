import { type Context, DIE_FACES, type DieResult, effect, endEffect } from '../../../core/index.js';
import { canModify, changeDice, diceIn, type RollEvent } from '../../../play/index.js';
import { atOnce, diceShowing, may, upgrade } from '../../vocabulary/index.js';

/** The dice of the roll just made that can be changed, the least valuable first. */
function justRolled(context: Context<RollEvent>, result?: DieResult): number[] {
  const { pool, count } = context.event;
  const dice = diceIn(context.game, pool);
  return diceShowing(context, pool, result && [result]).filter(
    (index) => index >= dice.length - count && !dice[index]?.locked,
  );
}

const decree = effect('palpatines-decree', {
  friendly: {
    diceRolled: atOnce({
      quiet: true,
      choices: (context) => {
        const dice = diceIn(context.game, context.event.pool);
        const results = justRolled(context).flatMap((index) => dice[index]?.result ?? []);
        return [...new Set(results)].map((id) => ({ id, label: `change a ${id} result` }));
      },
      do: (context) => [
        changeDice({
          by: context.self.id,
          pool: context.event.pool,
          dice: justRolled(context, context.choice as DieResult).slice(-1),
          to: context.effect.data as DieResult,
          bar: 'locked',
        }),
        endEffect({ uid: context.effect.uid }),
      ],
    }),
  },
});

export const emperorPalpatine = upgrade('emperorpalpatine', {
  uses: [decree],
  friendly: {
    beforeRoll: may({
      purpose: 'change-results',
      limit: 'round',
      canBeMuted: true,
      when: ({ game, self, source, event }) => canModify(game, self, event.pool, 'change', source),
      choices: ({ event }) =>
        [...new Set(DIE_FACES[event.kind])].map((id) => ({
          id,
          label: `name ${id}`,
          results: { removed: [], added: [id] },
        })),
      do: ({ source, self, choice }) => decree({ source, target: self.id, until: 'phase', data: choice }),
    }),
  },
});
