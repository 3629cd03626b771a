import { change, extraDice, fromArc, upgrade } from '../../vocabulary/index.js';

export const allianceOverhaul = upgrade('allianceoverhaul', {
  beforeAttackRoll: extraDice('attack', { when: fromArc('primary') }),
  modifyAttack: change({ when: fromArc('auxiliary-rear'), count: 1, of: 'focus', to: 'crit' }),
});
