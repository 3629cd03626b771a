import { addShip, deploy } from '../../../play/index.js';
import { may, upgrade } from '../../vocabulary/index.js';

export const houndsTooth = upgrade('houndstooth', {
  destroyed: may({
    label: 'deploy the Nashtah Pup',
    do: ({ game, self }) => {
      const pup = addShip(game, { side: self.side, seat: self.seat, card: 'scum/z95headhunter/nashtahpuppilot' });
      return deploy({ ship: pup.id, carrier: self.id, guides: ['front', 'rear'], emergency: true });
    },
  }),
});
