import { upgradeCard } from '../../../catalog/index.js';
import { restoreUpgrade } from '../../../play/index.js';
import { must, pilot } from '../../vocabulary/index.js';

export const tomaxBren = pilot('tomaxbren', {
  upgradeDiscarded: must({
    limit: 'round',
    when: ({ event }) => upgradeCard(event.xws).slot === 'ept',
    do: ({ event: { ship, uid } }) => restoreUpgrade({ ship, uid }),
  }),
});
