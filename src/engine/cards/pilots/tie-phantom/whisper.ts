import { didHit, may, pilot, receive } from '../../vocabulary/index.js';

export const whisper = pilot('whisper', {
  afterAttacking: may({ when: didHit, do: ({ self }) => receive(self, 'focus') }),
});
