import { changeShields } from '../../../play/index.js';
import { afterDamage, ORDNANCE, weapon } from '../../vocabulary/index.js';

export const plasmaTorpedoes = weapon('plasmatorpedoes', {
  ...ORDNANCE,
  during: { damageDealt: afterDamage(({ defender }) => changeShields({ ship: defender.id, by: -1 })) },
});
