import { attacking, defending, pilot } from '../../vocabulary/index.js';

export const omegaLeader = pilot('omegaleader', {
  enemy: {
    cannotModify: (context) =>
      context.self.locks.includes(context.subject.id) &&
      (attacking(context) || defending(context)) &&
      context.subject === context.opponent,
  },
});
