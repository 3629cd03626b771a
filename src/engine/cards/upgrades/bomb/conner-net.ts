import { gainToken, skipActionStep, sufferDamage } from '../../../play/index.js';
import { bomb } from '../../vocabulary/index.js';
import { mirrored } from './vocabulary.js';

export const connerNet = bomb('connernet', {
  kind: 'conner-net',
  mine: true,
  outline: mirrored([
    [14, 40],
    [22, 30],
    [12, 0],
    [22, -30],
    [14, -40],
  ]),
  depth: 40,
  traits: { dealsIon: true },
  effect: (victim) => [
    sufferDamage({ ...victim, hits: 1 }),
    gainToken({ ship: victim.ship, token: 'ion', count: 2 }),
    skipActionStep({ ship: victim.ship }),
  ],
});
