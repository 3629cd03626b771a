import { type BarAction, upgradeCard } from '../../catalog/index.js';
import {
  type Ability,
  type Choice,
  copyJson,
  hasToken,
  into,
  type Missing,
  type Quadrant,
  type Query,
  type Ship,
  type ShipEvent,
  step,
  timing,
  type Timings,
  type Token,
  tokensOn,
} from '../../core/index.js';
import { type ManeuverId, maneuverOf } from '../../geometry/index.js';
import { RECOVER } from '../huge/energy.js';
import { soundSections } from '../huge/sections.js';
import {
  canExecute,
  courseFor,
  executeManeuver,
  isTooHard,
  maneuverChoice,
  type ManeuverEvent,
} from '../movement/maneuver.js';
import { blockedPaths, reposition, repositionChoices } from '../movement/reposition.js';
import { dialOf } from '../stats.js';
import { enemiesOf, otherFriendsOf, rangeBetween } from '../table.js';
import { acquireLock, lockTargetsOf, missingLocks } from '../tokens/locks.js';
import { gainToken } from '../tokens/tokens.js';
import { restoreUpgrade } from '../upgrades.js';
import { performAction } from './actions.js';
import { isInReach } from './reach.js';

declare module '../../core/hooks.js' {
  interface Timings {
    /** The ship has chosen whom to coordinate, and that ship has not acted yet. */
    coordinating: ShipEvent & { target: string };
  }
  interface Queries {
    jamRange: Query<number>;
  }
}

type ActionAbility = Ability<Timings['action']>;

const barAction = (id: BarAction, label: string, rest: Omit<ActionAbility, 'mode'>): ActionAbility => ({
  mode: 'may',
  id,
  label,
  purpose: id,
  ...rest,
});

const tokenAction = (id: BarAction & Token, label: string): ActionAbility =>
  barAction(id, label, { do: ({ self }) => gainToken({ ship: self.id, token: id }) });

const moveAction = (kind: 'boost' | 'barrel-roll', label: string): ActionAbility =>
  barAction(kind, label, {
    choices: ({ game, self }) => repositionChoices(game, self, kind),
    missing: ({ game, self }, offered) => blockedPaths(game, self, kind, offered),
    do: ({ self, choice, amount }) => reposition({ ship: self.id, kind, path: choice, slide: amount }),
  });

export const shipChoices = (ships: readonly Ship[], verb = ''): Choice[] =>
  ships.map(({ id, name }) => ({ id, label: `${verb} ${name}`.trim(), target: id }));

export const arcChoices = (ship: Ship): Choice[] =>
  (['front', 'left', 'right', 'rear'] as const)
    .filter((arc) => ship.mobileArc !== undefined && arc !== ship.mobileArc)
    .map((arc) => ({ id: arc, label: `Rotate the mobile arc to the ${arc}`, arc }));

export const rotateArc = step<ShipEvent & { arc: string }>('rotate-arc', {
  rotate: (game, { ship, arc }) => {
    game.ship(ship).mobileArc = arc as Quadrant;
    game.emit('arc-rotated', { ship, arc });
  },
});

const slam = barAction('slam', 'SLAM', {
  prices: ['weapons-disabled'],
  when: ({ event }) => !event.free,
  choices: ({ game, self }) =>
    dialOf(self)
      .filter(({ maneuver }) => maneuverOf(maneuver).speed === self.round.speed && canExecute(game, self, maneuver))
      .map((entry) => maneuverChoice(game, self, entry, 'SLAM'))
      .filter(({ difficulty }) => !isTooHard(game, self, difficulty)),
  missing: ({ game, self }) =>
    dialOf(self).flatMap((entry): Missing[] => {
      const maneuver = maneuverOf(entry.maneuver);
      if (maneuver.speed !== self.round.speed) return [];
      const { id, label, difficulty } = maneuverChoice(game, self, entry, 'SLAM');
      const by = game.whoHolds('cannotExecute', self, { maneuver });
      return by || isTooHard(game, self, difficulty) ? [{ id, label, reason: by ? 'forbidden' : 'stressed', by }] : [];
    }),
  do: ({ game, self, choice }) => {
    const printed = dialOf(self).find(({ maneuver }) => maneuver === choice)?.difficulty ?? 'white';
    const course = courseFor(game, self, choice as ManeuverId, printed);
    return into('note', executeManeuver({ ship: self.id, course, leave: ['abilities'] }));
  },
  later: {
    disarm: ({ self, event, locals }) => {
      if (locals.note) event.maneuver = copyJson(locals.note) as unknown as ManeuverEvent;
      return gainToken({ ship: self.id, token: 'weapons-disabled' });
    },
  },
});

export const BAR_ACTIONS: ActionAbility[] = [
  tokenAction('focus', 'Focus'),
  tokenAction('evade', 'Evade'),
  barAction('target-lock', 'Target lock', {
    choices: ({ game, self }) => shipChoices(lockTargetsOf(game, self), 'Lock'),
    missing: ({ game, self }) => missingLocks(game, self),
    do: ({ self, choice }) => acquireLock({ ship: self.id, target: choice }),
  }),
  moveAction('barrel-roll', 'Barrel roll'),
  moveAction('boost', 'Boost'),
  { ...tokenAction('cloak', 'Cloak'), when: ({ self }) => !hasToken(self, 'cloak') },
  slam,
  barAction('reinforce', 'Reinforce', {
    choices: ({ self }) => soundSections(self).map((id) => ({ id, label: `Reinforce ${id}`, section: id })),
    do: ({ self, choice }) =>
      gainToken({ ship: self.id, token: choice === 'fore' ? 'reinforce-fore' : 'reinforce-aft' }),
  }),
  barAction('reload', 'Reload', {
    prices: ['weapons-disabled'],
    do: ({ self }) => [
      self.upgrades
        .filter(({ xws, discarded }) => discarded && ['torpedo', 'missile'].includes(upgradeCard(xws).slot))
        .map(({ uid }) => restoreUpgrade({ ship: self.id, uid })),
      gainToken({ ship: self.id, token: 'weapons-disabled' }),
    ],
  }),
  barAction('coordinate', 'Coordinate', {
    choices: (context) =>
      shipChoices(
        otherFriendsOf(context.game, context.self).filter((friend) => isInReach(context, friend, 1, 2)),
        'Coordinate',
      ),
    do: ({ self, choice }) => [
      timing('coordinating', { ship: self.id, target: choice }),
      performAction({ ship: choice, free: true }),
    ],
  }),
  barAction('rotate-arc', 'Rotate arc', {
    choices: ({ self }) => arcChoices(self),
    do: ({ self, choice }) => rotateArc({ ship: self.id, arc: choice }),
  }),
  barAction('jam', 'Jam', {
    choices: ({ game, self }) =>
      shipChoices(
        enemiesOf(game, self).filter((enemy) => rangeBetween(self, enemy) <= game.query('jamRange', self, 2)),
        'Jam',
      ),
    // A huge ship's jam is the older rule, which works with stress.
    do: ({ self, target }) =>
      gainToken(
        self.sections
          ? { ship: target.id, token: 'stress', count: Math.max(0, 2 - tokensOn(target, 'stress')) }
          : { ship: target.id, token: 'jam' },
      ),
  }),
  RECOVER,
];
