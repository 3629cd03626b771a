import { type Ability, type Context, type DieResult, type Hooks, type Query, tokensOn } from '../core/index.js';
import type { End } from '../geometry/index.js';
import { BAR_ACTIONS } from './actions/bar-actions.js';
import { BOMB_RULES } from './bombs/fuses.js';
import type { DiceEvent } from './dice/dice.js';
import { add, change, reroll, successOn } from './dice/modifications.js';
import { DOCKING_RULES } from './docking.js';
import { HUGE_RULES } from './huge/rules.js';
import { tractorMove } from './movement/token-moves.js';
import { sizeOf } from './stats.js';
import { measureInArcs } from './table.js';
import { spending } from './tokens/costs.js';

const spendFocus = change({
  id: 'focus',
  label: 'Spend a focus token',
  cost: spending('focus', 'modify-dice'),
  of: 'focus',
  to: successOn,
  evenNone: true,
});

/** A ship that must spend a focus token and has not, spends it at its last chance. */
const spendOwedFocus: Ability<DiceEvent> = {
  ...spendFocus,
  mode: 'first',
  when: (context) => context.game.holds('mustSpendFocus', context.self) && spendFocus.when?.(context) !== false,
};

const spendLock = reroll({
  id: 'target-lock',
  label: 'Spend the target lock',
  cost: spending('target-lock', 'modify-dice'),
  evenNone: true,
});

const spendEvade = add('evade', { id: 'evade', label: 'Spend an evade token', cost: spending('evade', 'modify-dice') });

declare module '../core/hooks.js' {
  interface Queries {
    /** The evade results that each reinforce token of this end adds. */
    reinforcement: Query<number, { end: End }>;
  }
}

function reinforcements({ game, self, attack, attacker }: Context<DiceEvent>): DieResult[] {
  if (tokensOn(self, 'reinforce-fore') + tokensOn(self, 'reinforce-aft') === 0) return [];
  const end = attack.section ?? (measureInArcs(self, attacker) ? 'fore' : 'aft');
  return Array.from(
    { length: tokensOn(self, `reinforce-${end}`) * game.query('reinforcement', self, 1, { end }) },
    () => 'evade',
  );
}

const reinforce: Ability<DiceEvent> = add(reinforcements, { id: 'reinforce', mode: 'first' });

/** The rules that work just as cards do: what tokens and action bars allow. */
export const STANDARD_RULES: Hooks = {
  ...BOMB_RULES,
  ...DOCKING_RULES,
  ...HUGE_RULES,
  action: BAR_ACTIONS,
  modifyAttack: [spendLock, spendFocus],
  modifyDefense: [reinforce, spendFocus, spendEvade],
  doneModifying: spendOwedFocus,
  agility: (agility, { game, self }) =>
    agility +
    2 * Math.min(1, tokensOn(self, 'cloak')) -
    (game.state.phase === 'combat' ? tokensOn(self, 'tractor-beam') : 0),
  cannotSpend: ({ game: { attack }, self, event }) =>
    attack?.defender === self.id &&
    attack.arcs.includes('bullseye') &&
    event.purpose === 'modify-dice' &&
    (event.token === 'focus' || event.token === 'evade'),
  tokenGained: {
    mode: 'first',
    when: ({ self, event }) => event.token === 'tractor-beam' && sizeOf(self) === 'small' && !self.round.tractored,
    do: ({ game, self, event }) => {
      self.round.tractored = true;
      return tractorMove({ ship: self.id, by: event.by ?? game.opponentOf(self.side) });
    },
  },
};
