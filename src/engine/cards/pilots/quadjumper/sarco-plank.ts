import { Context } from '../../../core/index.js';
import { agilityAgainst } from '../../../play/index.js';
import { changeRoll, may, pilot } from '../../vocabulary/index.js';

const speedOverAgility = ({ game, self, attack }: Context<unknown>): number =>
  self.round.speed === null ? 0 : self.round.speed - agilityAgainst(game, attack);

export const sarcoPlank = pilot('sarcoplank', {
  beforeDefenseRoll: may({
    purpose: 'trade-off',
    when: (context) => speedOverAgility(context) !== 0,
    do: (context) => changeRoll(context, 'defense', speedOverAgility(context)),
  }),
});
