import { type Context, effect } from '../../core/index.js';
import { hasCondition } from '../../play/index.js';
import { condition, isPilotIgnored, squadShips } from '../vocabulary/index.js';
import { giveToThweek } from './vocabulary.js';

const isModelIgnored = (context: Context<unknown>): boolean =>
  squadShips(context, 'enemy').some((ship) => hasCondition(ship, 'mimicked') && isPilotIgnored(context, ship));

const mimicking = effect('mimicking', {
  borrowedPilots: (pilots, context) =>
    isModelIgnored(context) ? pilots : [...pilots, ...(context.effect.data as string[])],
  cannotAssignConditions: ({ event: { source }, effect: { data } }) => (data as string[]).includes(source.card),
});

const mimic = giveToThweek(mimicking, ({ self }) => (typeof self.card === 'string' ? [self.card] : []));

// A match that starts from a position has no set-up, and may start in the Combat phase.
export const mimicked = condition('mimicked', {
  uses: [mimicking],
  conditionAssigned: mimic,
  startOfPlanning: mimic,
  startOfCombat: mimic,
});
