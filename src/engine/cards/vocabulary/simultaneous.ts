import type { Call, Context, Impact, Ship, Token } from '../../core/index.js';
import {
  affectEach,
  gainToken,
  impactOfAnyDamage,
  impactOfCondition,
  impactOfDamage,
  impactOfGaining,
  impactOfRemoving,
  rollForDamage,
  sufferDamage,
} from '../../play/index.js';

/** The ships that an ability could reach: one of the context's, or those that a function finds. */
type Reached = 'self' | 'subject' | 'attacker' | 'defender' | ((context: Context<unknown>) => Ship[]);

type Declared = (context: Context<unknown>) => Impact[];

const on =
  (reached: Reached, impactOn: (context: Context<unknown>, ship: Ship) => Impact): Declared =>
  (context) =>
    (typeof reached === 'string' ? [context[reached]] : reached(context)).map((ship) => impactOn(context, ship));

/** For the `impact` of a mandatory ability that does nothing else, and does it whatever else happens at that moment. */
export const only = {
  gives: (token: Token, to: Reached): Declared => on(to, ({ game }, ship) => impactOfGaining(game, ship, token)),
  removes: (token: Token, from: Reached): Declared => on(from, ({ game }, ship) => impactOfRemoving(game, ship, token)),
  damages: (reached: Reached): Declared => on(reached, ({ game }, ship) => impactOfDamage(game, ship)),
  risksDamage: on('self', ({ game }, ship) => impactOfAnyDamage(game, ship)),
  assignsCondition: (to: Reached): Declared => on(to, ({ game }, ship) => impactOfCondition(game, ship)),
  setsSkill: (of: Reached): Declared => on(of, (_, { id }) => ({ ship: id, part: 'skill' })),
  discardsItself: ({ game, self, source }: Context<unknown>): Impact[] =>
    game.isAnsweredByCard('wouldDiscardUpgrade', self) || game.isAnsweredByCard('upgradeDiscarded', self)
      ? ['anything']
      : [{ ship: self.id, part: source.card }],
};

/** "Each of these ships receives" tokens, in the order that you choose. */
export const giveEach = ({ game, self }: Context<unknown>, ships: Ship[], token: Token, count = 1): Call[] =>
  affectEach(self.seat, ships, {
    impact: (ship) => [impactOfGaining(game, ship, token)],
    do: ({ id }) => gainToken({ ship: id, token, count }),
  });

/** "Each of these ships suffers 1 damage", in the order that you choose. */
export const damageEach = ({ game, self, source }: Context<unknown>, ships: Ship[]): Call[] =>
  affectEach(self.seat, ships, {
    impact: (ship) => [impactOfDamage(game, ship)],
    do: ({ id }) => sufferDamage({ ship: id, hits: 1, cause: 'card', by: source.ship ?? undefined }),
  });

/** "Each of these ships rolls 1 attack die and suffers any damage rolled", in the order that you choose. */
export const rollDamageForEach = ({ game, self }: Context<unknown>, ships: Ship[]): Call[] =>
  affectEach(self.seat, ships, {
    impact: (ship) => [impactOfAnyDamage(game, ship)],
    do: ({ id }) => rollForDamage({ ship: id, dice: 1, counted: ['hit', 'crit'], cause: 'card', by: self.id }),
  });
