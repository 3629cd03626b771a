import { type Ability, effect } from '../../../core/index.js';
import { all, atOnce, defending, upgrade } from '../../vocabulary/index.js';

const firstCardFaceUp = effect('first-card-face-up', {
  dealtFaceUp: all(defending, ({ event, attack }) => event.by === attack.attacker && attack.cardsDealt.length === 0),
});

const shootFirst = (id: string): Ability =>
  atOnce({
    id,
    limit: 'round',
    quiet: true,
    do: ({ source, defender }) => firstCardFaceUp({ source, target: defender.id, until: 'attack' }),
  });

export const greedo = upgrade('greedo', {
  uses: [firstCardFaceUp],
  attackBegins: shootFirst('attack'),
  defenseBegins: shootFirst('defense'),
});
