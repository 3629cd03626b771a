import { energyWeapon, extraAttack } from '../../vocabulary/index.js';

export const quadLaserCannons = energyWeapon(
  'quadlasercannons',
  1,
  {},
  {
    afterAttacking: extraAttack({
      when: ({ event, source }) => !event.hit && event.weapon.uid === source.uid,
      only: ({ source }) => ({ card: source.uid }),
    }),
  },
);
