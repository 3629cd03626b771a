import {
  all,
  dualUpgrade,
  flyInstead,
  gainsAction,
  may,
  MAY_FLIP,
  plus,
  revealed,
  treats,
  unstressed,
} from '../../vocabulary/index.js';

export const servomotorSFoils = dualUpgrade('servomotorsfoils', {
  attack: {
    ...gainsAction('barrel-roll'),
    changeDial: may({
      purpose: 'change-maneuver',
      label: 'fly a red Tallon roll',
      when: all(unstressed, (context) => revealed(context).kind === 'turn' && revealed(context).speed === 3),
      do: (context) =>
        flyInstead(context, {
          maneuver: revealed(context).side < 0 ? '3-tallon-left' : '3-tallon-right',
          difficulty: 'red',
        }),
    }),
    startOfActivation: MAY_FLIP,
  },
  closed: {
    primaryWeaponValue: plus(-1),
    ...gainsAction('boost'),
    ...treats('green', ({ kind, speed }) => kind === 'bank' && speed === 2),
    startOfActivation: MAY_FLIP,
  },
});
