import { effect } from '../../core/index.js';
import { pilotOf } from '../../play/index.js';
import { condition } from '../vocabulary/index.js';
import { giveToThweek } from './vocabulary.js';

const mimicking = effect('mimicking', {
  borrowedPilots: (pilots, { effect: { data } }) => [...pilots, ...(data as string[])],
});

// The pilots who assign a condition do nothing else, so there is nothing of theirs that he could use.
const ASSIGNERS = ['captainrex', 'kyloren', 'thweek'];

const mimic = giveToThweek(mimicking, ({ self }) => {
  const card = pilotOf(self);
  return card && !ASSIGNERS.includes(card.xws) ? [card.key] : [];
});

// A match that starts from a position has no set-up, and may start in the Combat phase.
export const mimicked = condition('mimicked', {
  uses: [mimicking],
  conditionAssigned: mimic,
  startOfPlanning: mimic,
  startOfCombat: mimic,
});
