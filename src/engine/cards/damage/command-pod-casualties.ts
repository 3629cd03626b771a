import { ask, Context, offer, type Offer, pass, wording } from '../../core/index.js';
import { otherFriendsOf } from '../../play/index.js';
import { askOwner, receive } from '../vocabulary/index.js';
import { hugeDamage, resolveAndTurnDown } from './vocabulary.js';

const stressOffers = ({ game, self }: Context<unknown>): Offer[] =>
  otherFriendsOf(game, self)
    .filter(({ sections }) => !sections)
    .map((ship) => offer(ship.id, `Stress ${ship.name}`, () => receive(ship, 'stress'), { target: ship.id }));

export const commandPodCasualties = hugeDamage('command-pod-casualties', {
  damageCardFaceUp: resolveAndTurnDown({
    do: (context) =>
      askOwner(
        context.self,
        wording('stress-friendly-ship', 'choose a friendly ship to stress'),
        stressOffers(context),
      ),
    later: {
      opponent: (context) =>
        ask({
          seat: context.game.captainOf(context.game.opponentOf(context.self.side)),
          kind: 'choice',
          question: 'stress-enemy-ship',
          prompt: 'Stress an enemy ship?',
          offers: [...stressOffers(context), pass('No')],
          default: 'pass',
        }),
    },
  }),
});
