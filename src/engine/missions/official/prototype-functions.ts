import { extraAttack } from '../../cards/vocabulary/index.js';
import { type Ability, Context, effect, Game, type Ship } from '../../core/index.js';
import { change, isPrimary, type RevealEvent } from '../../play/index.js';
import { isMarked, shows } from '../kit/index.js';
import type { SpecialRule } from '../mission.js';

const hasFunction = (game: Game, ship: Ship, name: string): boolean =>
  isMarked(ship, 'prototype') && game.state.pieces.some((piece) => shows(piece, name));

const synced =
  (name: string) =>
  ({ game, self }: Context<unknown>): boolean =>
    hasFunction(game, self, name);

const raisedBy =
  (name: string, amount: number) =>
  (value: number, context: Context<unknown>): number =>
    synced(name)(context) ? value + amount : value;

const allGreen = effect('all-green', { treatedAs: () => ['green'] });

const flyGreen = (applies: (ship: Ship) => boolean): Ability<RevealEvent> => ({
  mode: 'may',
  id: 'all-green',
  label: 'Treat maneuvers as green',
  when: (context) => synced('all-green')(context) && applies(context.self),
  do: ({ source, self }) => allGreen({ source, target: self.id, until: 'round' }),
});

/** What the facilities of Cutting the Cord give the prototype. */
export const PROTOTYPE_FUNCTIONS: SpecialRule = {
  text: 'The functions: hits-to-crits (it may change all hits to crits), extra-attack (a second attack in its turn), attack-agility (+2 primary weapon, +1 agility), hull (+3), no-secondaries (secondary weapons cannot target it) and all-green (it may treat its maneuvers as green).',
  hooks: {
    uses: [allGreen],
    modifyAttack: change({
      id: 'hits-to-crits',
      label: 'Change all hits to crits',
      of: 'hit',
      to: 'crit',
      when: synced('hits-to-crits'),
    }),
    afterAttacking: extraAttack({
      id: 'extra-attack',
      label: 'Attack again',
      limit: 'turn',
      when: (context) =>
        synced('extra-attack')(context) &&
        context.game.state.phase === 'combat' &&
        context.game.state.active === context.self.id,
    }),
    primaryWeaponValue: raisedBy('attack-agility', 2),
    agility: raisedBy('attack-agility', 1),
    hull: raisedBy('hull', 3),
    cannotFire: ({ game, event: { weapon, target } }) =>
      !isPrimary(weapon) && hasFunction(game, target, 'no-secondaries'),
    changeDial: flyGreen(() => true),
    beforeManeuver: flyGreen(({ dial }) => dial === null),
  },
};
