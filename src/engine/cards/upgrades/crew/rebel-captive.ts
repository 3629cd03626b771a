import { must, only, receive, upgrade } from '../../vocabulary/index.js';

export const rebelCaptive = upgrade('rebelcaptive', {
  declaredAsTarget: must({
    limit: 'round',
    impact: only.gives('stress', 'attacker'),
    do: ({ attacker }) => receive(attacker, 'stress'),
  }),
});
