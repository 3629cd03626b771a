import { equippedOn, flipUpgrade } from '../../../play/index.js';
import { all, chosenUpgrade, isEquippedWith, may, performed, pilot } from '../../vocabulary/index.js';

export const kullbeeSperado = pilot('kullbeesperado', {
  afterAction: may({
    when: all(performed('boost', 'barrel-roll'), ({ self }) => isEquippedWith(self, 'servomotorsfoils')),
    do: ({ self }) => flipUpgrade({ ship: self.id, uid: chosenUpgrade(equippedOn(self), 'servomotorsfoils') }),
  }),
});
