import { must, receive, upgrade } from '../../vocabulary/index.js';

export const rebelCaptive = upgrade('rebelcaptive', {
  declaredAsTarget: must({ limit: 'round', do: ({ attacker }) => receive(attacker, 'stress') }),
});
