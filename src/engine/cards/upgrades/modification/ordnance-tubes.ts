import { upgradeCard } from '../../../catalog/index.js';
import { atOnce, isOrdnance, upgrade } from '../../vocabulary/index.js';

export const ordnanceTubes = upgrade('ordnancetubes', {
  wouldDiscardUpgrade: atOnce({
    when: ({ event }) => isOrdnance(upgradeCard(event.xws).slot),
    do: ({ event }) => void (event.prevented = true),
  }),
});
