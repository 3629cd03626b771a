import { damage, must, only, receive } from '../vocabulary/index.js';
import { repair } from './vocabulary.js';

export const looseStabilizer = damage(['core2'], 'loose-stabilizer', {
  afterManeuver: must({
    when: ({ event }) => event.difficulty === 'white',
    impact: only.gives('stress', 'self'),
    do: ({ self }) => receive(self, 'stress'),
  }),
  action: repair(),
});
