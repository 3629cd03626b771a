import { all, flyInstead, may, pilot, revealed, unstressed } from '../../vocabulary/index.js';

export const dalanOberosStarViper = pilot(
  'dalanoberos',
  {
    changeDial: may({
      purpose: 'change-maneuver',
      label: 'fly a red Tallon roll',
      when: all(unstressed, (context) => ['turn', 'bank', 'segnor'].includes(revealed(context).kind)),
      do: (context) => {
        const { speed, side, shape } = revealed(context);
        flyInstead(context, { maneuver: `${speed}-tallon-${side < 0 ? 'left' : 'right'}`, difficulty: 'red', shape });
      },
    }),
  },
  { ships: ['starviper'] },
);
