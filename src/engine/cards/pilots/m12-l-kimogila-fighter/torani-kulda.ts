import { ask, Context, offer, type Ship, type ShipEvent, type ShipId, shipStep } from '../../../core/index.js';
import { affectEach, enemiesOf, impactOfDamage, sufferDamage } from '../../../play/index.js';
import { must, pilot, stripFocusAndEvade } from '../../vocabulary/index.js';
import { isInBullseye } from './vocabulary.js';

const enemiesInBullseye = (context: Context<unknown>): Ship[] =>
  enemiesOf(context.game, context.self).filter((ship) => isInBullseye(ship, context));

const damageOrTokens = shipStep<ShipEvent & { by: ShipId }>('choose-damage-or-tokens', {
  choose: (game, { ship: id, by }) => {
    const ship = game.ship(id);
    const offers = [
      offer('card:toranikulda:tokens', 'Remove all focus and evade tokens', () => stripFocusAndEvade(ship)),
      offer('card:toranikulda:damage', 'Suffer 1 damage', () => sufferDamage({ ship: id, hits: 1, cause: 'card', by })),
    ];
    return ask({
      seat: ship.seat,
      kind: 'ability',
      ship: id,
      question: 'lose-tokens-or-suffer',
      prompt: `${ship.name}: lose tokens or suffer damage`,
      offers,
    });
  },
});

export const toraniKulda = pilot('toranikulda', {
  uses: [damageOrTokens],
  afterAttacking: must({
    when: (context) => enemiesInBullseye(context).length > 0,
    do: (context) =>
      affectEach(context.self.seat, enemiesInBullseye(context), {
        impact: (ship) => [impactOfDamage(context.game, ship)],
        do: ({ id }) => damageOrTokens({ ship: id, by: context.self.id }),
      }),
  }),
});
