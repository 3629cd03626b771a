import { type DieResult, into, type ShipEvent, shipStep } from '../../../core/index.js';
import { disc } from '../../../geometry/index.js';
import { countOf, type Origin, rollDice, sufferDamage } from '../../../play/index.js';
import { bomb } from '../../vocabulary/index.js';

const clusterBlast = shipStep<ShipEvent & Origin & { rolled?: DieResult[] }>('cluster-blast', {
  roll: (_, { ship, cause }) => into('rolled', rollDice({ ship, kind: 'attack', count: 2, cause })),
  suffer: (_, { rolled = [], ...victim }) => sufferDamage({ ...victim, hits: countOf(rolled, 'hit', 'crit') }),
});

export const clusterMines = bomb('clustermines', {
  kind: 'cluster-mine',
  mine: true,
  outline: disc(20),
  depth: 20.5,
  offsets: [-40, 0, 40],
  effect: clusterBlast,
  uses: [clusterBlast],
});
