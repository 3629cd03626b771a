import { all, atOnce, flag, isFlagged, lacksShields, may, pilot, recoverShield } from '../../vocabulary/index.js';

export const ig88A = pilot('ig88a', {
  // A ship that is only waiting for its simultaneous fire cannot be destroyed a second time.
  attackBegins: atOnce({
    quiet: true,
    when: ({ defender }) => defender.doomed,
    do: (context) => flag(context, context.defender, 'attack'),
  }),
  afterAttacking: may({
    when: all(
      lacksShields,
      ({ game, defender }) => defender.doomed && !game.holds('lingers', defender),
      (context) => !isFlagged(context, context.defender),
    ),
    do: ({ self }) => recoverShield(self),
  }),
});
