import { effect } from '../../core/index.js';
import { skillOf } from '../../play/index.js';
import { condition } from '../vocabulary/index.js';
import { giveToThweek } from './vocabulary.js';

const shadowing = effect('shadowing', { skill: (_, { effect: { data } }) => Number(data) });

const shadow = giveToThweek(shadowing, ({ game, self }) => skillOf(game, self));

export const shadowed = condition('shadowed', {
  uses: [shadowing],
  startOfPlanning: shadow,
  startOfCombat: shadow,
});
