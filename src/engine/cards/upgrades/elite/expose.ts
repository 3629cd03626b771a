import { effect } from '../../../core/index.js';
import { may, onSelf, plus, upgrade } from '../../vocabulary/index.js';

const exposed = effect('exposed', { primaryWeaponValue: plus(1), agility: plus(-1) });

export const expose = upgrade('expose', {
  uses: [exposed],
  action: may({ purpose: 'trade-off', do: onSelf(exposed, 'round') }),
});
