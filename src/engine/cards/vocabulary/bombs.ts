import type { Ability, Context, Game, Hooks, Ship, Upgrade } from '../../core/index.js';
import type { ManeuverId } from '../../geometry/index.js';
import {
  type Bomb,
  type BombEvent,
  bombOfCard,
  canDropBomb,
  dropped,
  discarding,
  discardUpgrade,
  dropBomb,
  type DroppedSpec,
  equippedOn,
  type Guides,
} from '../../play/index.js';
import { all, may, type Spec } from './abilities.js';
import { type Card, upgrade } from './card.js';
import { chosenUpgrade, upgradeChoices } from './upgrade-choices.js';

interface BombSpec
  extends Omit<DroppedSpec, 'bomb' | 'obstacle'>, Pick<Bomb, 'effect' | 'impact'>, Pick<Hooks, 'uses' | 'traits'> {
  kind: string;
  /** It is dropped as an action, and detonates when overlapped. */
  mine?: boolean;
  /** Dropping it does not discard the card. */
  endless?: boolean;
}

/** A Bomb upgrade, with the token that it drops. */
export function bomb(
  xws: string,
  { kind, mine = false, endless, effect, impact, uses: own = [], traits, ...token }: BombSpec,
): Card {
  const uses = [...own, dropped(kind, { ...token, bomb: { card: xws, mine, effect, impact } })];
  const drop = may<unknown>({
    purpose: 'drop-bomb',
    when: ({ self }) => canDropBomb(self),
    cost: endless ? undefined : discarding(),
    do: ({ self }) => dropBomb({ ship: self.id, kind, onReveal: !mine }),
  });
  return upgrade(xws, mine ? { uses, traits, action: drop } : { uses, traits, dialRevealed: drop });
}

/** "When dropping a bomb, you may use" these templates. */
export const dropsBombsWith = (...templates: ManeuverId[]): Hooks => ({
  bombTemplates: (others) => [...others, ...templates],
});

export const bombCardsOn = ({ rulebook }: Game, ship: Ship): Upgrade[] =>
  equippedOn(ship).filter(({ xws }) => bombOfCard(rulebook, xws));

interface ExtraDrop<E> extends Partial<Spec<E>> {
  /** Cards with the "Action:" header can be used too. */
  mines?: boolean;
  guides?: Guides;
  onReveal?: boolean;
}

/** "You may discard 1 of your Bomb cards to drop its token". */
export function dropAnyBomb<E>({ mines, guides, onReveal, ...spec }: ExtraDrop<E>): Ability<E> {
  const cardsOn = (game: Game, ship: Ship): Upgrade[] =>
    bombCardsOn(game, ship).filter(({ xws }) => mines || !bombOfCard(game.rulebook, xws)?.bomb?.mine);
  return may({
    purpose: 'drop-bomb',
    prices: ['discard'],
    ...spec,
    when: all(spec.when, ({ self }) => canDropBomb(self)),
    choices: ({ game, self }) => upgradeChoices(cardsOn(game, self), 'drop'),
    do: ({ game, self, choice }) => [
      discardUpgrade({ ship: self.id, uid: chosenUpgrade(cardsOn(game, self), choice) }),
      dropBomb({ ship: self.id, kind: bombOfCard(game.rulebook, choice)?.kind ?? '', guides, onReveal }),
    ],
  });
}

export const friendlyBomb = <E extends BombEvent>({ event, self }: Context<E>): boolean => event.side === self.side;
