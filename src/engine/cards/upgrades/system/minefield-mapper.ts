import { AGAIN, ask, type Ask, type Context, type Flow, isInPlay, type Offer, pass } from '../../../core/index.js';
import { measureOutlines, outlineOf, type Pose } from '../../../geometry/index.js';
import {
  bombOfCard,
  discardUpgrade,
  type DroppedKind,
  enemiesOf,
  holds,
  inset,
  layTokens,
  outlinesOfSet,
  pieceOffer,
  type PlacementRule,
} from '../../../play/index.js';
import { bombCardsOn, chosenUpgrade, may, upgrade } from '../../vocabulary/index.js';

/** Every token of the set must lie on the table, beyond Range 3 of enemy ships. */
function minefieldOffer(
  { game, self }: Context<unknown>,
  token: DroppedKind,
  take: (pose: Pose) => Flow,
): Offer | null {
  const table = inset(game.state.area, 0);
  const enemies = enemiesOf(game, self);
  const rule: PlacementRule = (_, centre) => {
    const outlines = outlinesOfSet(token, centre);
    if (!outlines.every((outline) => holds(table, outline))) return 'Every token must lie in the play area';
    const near = enemies.find((enemy) =>
      outlines.some((outline) => measureOutlines(outlineOf(enemy), outline).range <= 3),
    );
    return near ? `It must be beyond Range 3 of ${near.name}` : null;
  };
  return pieceOffer(game, { kind: token.kind, shape: token.kind }, { zone: [table], rules: [rule] }, take);
}

/** Each card is used once, even if an ordnance token keeps it from being discarded. */
function layMinefield(context: Context<unknown>): Ask {
  const { game, self, locals } = context;
  const used = (locals.note ?? []) as number[];
  const cards = bombCardsOn(game, self).filter(({ uid }) => !used.includes(uid));
  const offers = [...new Set(cards.map(({ xws }) => xws))].flatMap((xws) => {
    const [token, uid] = [bombOfCard(game.rulebook, xws), chosenUpgrade(cards, xws)];
    if (!token) return [];
    const take = (pose: Pose): Flow => {
      locals.note = [...used, uid];
      return [discardUpgrade({ ship: self.id, uid }), layTokens(game, self, token, pose), AGAIN];
    };
    return minefieldOffer(context, token, take) ?? [];
  });
  const prompt = `${self.name}: place a bomb?`;
  return ask({
    seat: self.seat,
    kind: 'place',
    ship: self.id,
    question: 'place-bomb-in-set-up',
    prompt,
    offers: [...offers, pass('No more')],
    default: 'pass',
  });
}

export const minefieldMapper = upgrade('minefieldmapper', {
  afterPlacingForces: may({
    purpose: 'trade-off',
    when: ({ game, self }) => isInPlay(self) && bombCardsOn(game, self).length > 0,
    do: layMinefield,
  }),
});
