import { all, lacksShields, may, placeOnThis, recoverShield, tokensOnThis, upgrade } from '../../vocabulary/index.js';

export const gonk = upgrade('gonk', {
  action: [
    may({ id: 'store', label: 'store a shield token', do: (context) => placeOnThis(context, 'shield', 1) }),
    may({
      id: 'recover',
      label: 'recover a stored shield',
      when: all(lacksShields, (context) => tokensOnThis(context, 'shield') > 0),
      do: (context) => [placeOnThis(context, 'shield', -1), recoverShield(context.self)],
    }),
  ],
});
