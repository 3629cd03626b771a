import { Context, type Damage } from '../../../core/index.js';
import { flipDamageCard } from '../../../play/index.js';
import { faceDownCardsOn, may, pilot, spending } from '../../vocabulary/index.js';

const dealtFaceDown = ({ attack, defender }: Context<unknown>): Damage[] =>
  faceDownCardsOn(defender).filter(({ uid }) => attack.cardsDealt.includes(uid));

export const rexlerBrath = pilot('rexlerbrath', {
  afterAttacking: may({
    when: (context) => dealtFaceDown(context).length > 0,
    cost: spending('focus'),
    do: (context) =>
      dealtFaceDown(context).map(({ uid }) =>
        flipDamageCard({ ship: context.defender.id, uid, faceUp: true, by: context.self.id }),
      ),
  }),
});
