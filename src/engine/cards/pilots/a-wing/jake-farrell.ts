import { actionUnderWay } from '../../../play/index.js';
import { all, BOOST_OR_ROLL, freeAction, performed, pilot, tokenIs } from '../../vocabulary/index.js';

export const jakeFarrell = pilot('jakefarrell', {
  afterAction: freeAction(BOOST_OR_ROLL, { when: performed('focus') }),
  // A focus action and its token are one opportunity.
  tokenGained: freeAction(BOOST_OR_ROLL, {
    when: all(tokenIs('focus'), ({ game, self }) => actionUnderWay(game, self)?.action !== 'focus'),
  }),
});
