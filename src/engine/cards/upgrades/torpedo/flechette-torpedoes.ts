import { hullOf } from '../../../play/index.js';
import { must, only, ORDNANCE, receive, weapon } from '../../vocabulary/index.js';

export const flechetteTorpedoes = weapon('flechettetorpedoes', {
  ...ORDNANCE,
  during: {
    afterAttacking: must({
      when: ({ game, defender }) => hullOf(game, defender) <= 4,
      impact: only.gives('stress', 'defender'),
      do: ({ defender }) => receive(defender, 'stress'),
    }),
  },
});
