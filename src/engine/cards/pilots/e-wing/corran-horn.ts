import { effect } from '../../../core/index.js';
import { extraAttack, pilot } from '../../vocabulary/index.js';

const restsNextRound = effect('rests-next-round', { cannotAttack: ({ effect: { until } }) => until === 'round' });

export const corranHorn = pilot('corranhorn', {
  uses: [restsNextRound],
  startOfEnd: extraAttack({
    rider: ({ source, self }) => [restsNextRound({ source, target: self.id, until: 'next-round' })],
  }),
});
