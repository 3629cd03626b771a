import { hullOf } from '../../../play/index.js';
import { must, ORDNANCE, receive, weapon } from '../../vocabulary/index.js';

export const flechetteTorpedoes = weapon('flechettetorpedoes', {
  ...ORDNANCE,
  during: {
    afterAttacking: must({
      when: ({ game, defender }) => hullOf(game, defender) <= 4,
      do: ({ defender }) => receive(defender, 'stress'),
    }),
  },
});
