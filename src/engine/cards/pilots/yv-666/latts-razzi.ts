import { changeAgility, may, pilot, spendingLockOn } from '../../vocabulary/index.js';

export const lattsRazzi = pilot('lattsrazzi', {
  friendly: {
    attackBegins: may({
      cost: spendingLockOn(({ defender }) => defender),
      do: (context) => changeAgility(context, context.defender, -1, 'exchange'),
    }),
  },
});
