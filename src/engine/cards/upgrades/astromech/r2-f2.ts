import { changeAgility, may, upgrade } from '../../vocabulary/index.js';

export const r2f2 = upgrade('r2f2', {
  action: may({ purpose: 'protect', do: (context) => changeAgility(context, context.self, 1, 'round') }),
});
