import type { BarAction } from '../../catalog/index.js';
import type { Ability, Call, Context, Hooks, Purpose, Ship } from '../../core/index.js';
import { type ActionEvent, type ActionLimits, hasFreeAction, performAction } from '../../play/index.js';
import { all, may, type Predicate, type Spec } from './abilities.js';

/** The ship may perform a free action. */
export const grantAction = (ship: Ship, limits: ActionLimits = {}): Call =>
  performAction({ ship: ship.id, free: true, ...limits });

export const canAct = <E>({ game }: Context<E>, ship: Ship, limits: ActionLimits = {}): boolean =>
  hasFreeAction(game, ship, limits);

function purposeOf({ named = [] }: ActionLimits): Purpose {
  const [first, ...others] = named;
  if (first && others.length === 0) return first;
  return first && named.every((name) => name === 'boost' || name === 'barrel-roll')
    ? 'boost-or-barrel-roll'
    : 'free-action';
}

/** "You may perform a free action". It is offered only when there is one to perform. */
export const freeAction = <E>(limits: ActionLimits, spec: Partial<Spec<E>> = {}): Ability<E> =>
  may({
    purpose: purposeOf(limits),
    ...spec,
    when: all(spec.when, (context) => canAct(context, context.self, limits)),
    do: ({ self }) => performAction({ ship: self.id, free: true, committed: true, ...limits }),
  });

export const BOOST_OR_ROLL: ActionLimits = { named: ['boost', 'barrel-roll'] };

/** The action just performed is one of these. */
export const performed =
  (...actions: BarAction[]): Predicate<ActionEvent> =>
  ({ event }) =>
    actions.includes(event.action as BarAction);

/** "Your action bar gains" an icon. */
export const gainsAction = (action: BarAction): Hooks => ({
  actionBar: (bar) => (bar.includes(action) ? bar : [...bar, action]),
});
