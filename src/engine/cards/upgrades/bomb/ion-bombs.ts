import { gainToken, impactOfGaining } from '../../../play/index.js';
import { bomb } from '../../vocabulary/index.js';
import { CHARGE } from './vocabulary.js';

export const ionBombs = bomb('ionbombs', {
  kind: 'ion-bomb',
  ...CHARGE,
  traits: { dealsIon: true },
  impact: (game, ship) => [impactOfGaining(game, ship, 'ion')],
  effect: ({ ship }) => gainToken({ ship, token: 'ion', count: 2 }),
});
