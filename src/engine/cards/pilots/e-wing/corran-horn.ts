import { effect } from '../../../core/index.js';
import { atOnce, extraAttack, onSelf, pilot } from '../../vocabulary/index.js';

const restsNextRound = effect('rests-next-round', { cannotAttack: ({ effect: { until } }) => until === 'round' });

const keptInPlay = effect('awaits-own-attack', { lingers: () => true });

export const corranHorn = pilot('corranhorn', {
  uses: [restsNextRound, keptInPlay],
  // Destroyed by the other side's Corran Horn, he still gets his own attack.
  defenseBegins: atOnce({
    quiet: true,
    when: ({ game, self }) => game.state.phase === 'end' && self.round.attackedIn !== 'end',
    do: onSelf(keptInPlay, 'turn'),
  }),
  startOfEnd: extraAttack({
    rider: ({ source, self }) => [restsNextRound({ source, target: self.id, until: 'next-round' })],
  }),
});
