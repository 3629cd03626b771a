import { attackingOrDefending, change, having, pilot, successOn } from '../../vocabulary/index.js';

export const poeDameron = pilot(
  ['poedameron', 'poedameron-swx57'],
  attackingOrDefending(change({ when: having('focus'), count: 1, of: 'focus', to: successOn })),
);
