import { type Slot, upgradeCard, type UpgradeCard, UPGRADES } from '../../catalog/index.js';
import {
  type Ability,
  type Call,
  type Context,
  type Damage,
  effect,
  type Flow,
  pickOne,
  type Ship,
  type Upgrade,
} from '../../core/index.js';
import type { End } from '../../geometry/index.js';
import {
  changeCardTokens,
  damageCardsOn,
  equippedOn,
  equipUpgrade,
  flipDamageCard,
  flipUpgrade,
  shipsInPlay,
  sizeOf,
  typeOf,
  unequipUpgrade,
} from '../../play/index.js';
import { atOnce, may, type Spec } from './abilities.js';
import { isEquippedWith } from './conditions.js';
import { chosenUpgrade } from './upgrade-choices.js';

export const flipThis = ({ self, source }: Context<unknown>): Call => flipUpgrade({ ship: self.id, uid: source.uid });

/** "You may flip this card." */
export const MAY_FLIP: Ability<unknown> = may({ label: 'flip', purpose: 'trade-off', do: flipThis });

export const tokensOnThis = ({ upgrade }: Context<unknown>, token: string): number => upgrade.tokens?.[token] ?? 0;

/** Puts tokens on this card or, with a negative `change`, takes them off. */
export const placeOnThis = ({ self, source }: Context<unknown>, token: string, change: number): Call =>
  changeCardTokens({ ship: self.id, uid: source.uid, token, change });

export const cardsInSlots = (ship: Ship, ...slots: Slot[]): Upgrade[] =>
  equippedOn(ship).filter(({ xws }) => slots.includes(upgradeCard(xws).slot));

// An effect, because the tokens stay good when the card that placed them is discarded or its ship destroyed.
export const spares = effect('spare-tokens', {
  wouldDiscardUpgrade: may({
    label: 'discard a token instead',
    when: ({ self, event, effect: { data } }) =>
      self.upgrades.some(({ uid, tokens }) => uid === event.uid && tokens?.[data as string]),
    do: ({ self, event, effect: { data } }) => {
      event.prevented = true;
      return changeCardTokens({ ship: self.id, uid: event.uid, token: data as string, change: -1 });
    },
  }),
});

/** Puts tokens on a ship's cards, each of which may be discarded in place of the card that it is on. */
export const placeSpareTokens = (
  { source }: Context<unknown>,
  ship: Ship,
  cards: Upgrade[],
  token: string,
  count = 1,
): Flow =>
  cards.length > 0 && [
    cards.map(({ uid }) => changeCardTokens({ ship: ship.id, uid, token, change: count })),
    spares({ source, target: ship.id, until: 'game', data: token }),
  ];

/** "When you equip this card". It answers `shipPlaced`, so that it reaches ships that arrive late. */
export const whenEquipped = (does: Spec['do']): Ability<unknown> => atOnce({ limit: 'game', quiet: true, do: does });

function canEquip({ game, self }: Context<unknown>, card: UpgradeCard): boolean {
  const squad = game.state.ships.filter(({ side }) => side === self.side);
  const holders = card.unique ? squad : card.limited ? [self] : [];
  return (
    (card.factions?.includes(game.side(self.side).faction) ?? true) &&
    (card.sizes?.includes(sizeOf(self)) ?? true) &&
    (card.ships?.includes(typeOf(self)?.xws ?? '') ?? true) &&
    !holders.some(({ upgrades }) => upgrades.some(({ xws }) => xws === card.xws))
  );
}

/** "Replace a faceup card" of these slots "with another of the same type of equal or fewer squad points". */
export const replacingCard = <E>(...slots: Slot[]): Pick<Spec<E>, 'purpose' | 'choices' | 'do'> => ({
  purpose: 'trade-off',
  choices: (context) =>
    [...new Set(cardsInSlots(context.self, ...slots).map(({ xws }) => upgradeCard(xws)))].flatMap((old) =>
      UPGRADES.filter((card) => card !== old && card.slot === old.slot && card.points <= old.points)
        .filter((card) => card.slotCount <= old.slotCount && canEquip(context, card))
        .map((card) => ({ id: `${old.xws}:${card.xws}`, label: `replace ${old.name} with ${card.name}` })),
    ),
  do: ({ self, choice }) => {
    const [old = '', xws = ''] = choice.split(':');
    return [
      unequipUpgrade({ ship: self.id, uid: chosenUpgrade(equippedOn(self), old) }),
      equipUpgrade({ ship: self.id, xws }),
    ];
  },
});

export const faceDownCardsOn = (ship: Ship): Damage[] => damageCardsOn(ship).filter(({ faceUp }) => !faceUp);

/** Turns one of the ship's face-down damage cards, picked at random, face up. */
export function exposeDamageCard({ game, self }: Context<unknown>, ship: Ship, section?: End): Flow {
  const picked = pickOne(
    game.state.chance,
    faceDownCardsOn(ship).filter((card) => !section || card.section === section),
  );
  return picked && flipDamageCard({ ship: ship.id, uid: picked.uid, faceUp: true, by: self.id });
}

/** A pilot ability that all players must ignore is lent to nobody. */
export const isPilotIgnored = ({ game }: Context<unknown>, ship: Ship): boolean =>
  typeof ship.card === 'string' &&
  game.holds('ignoresCard', ship, { source: { type: 'pilot', card: ship.card, ship: ship.id, uid: 0 } });

/** "You have the pilot ability of each friendly ship with" this upgrade. */
export const borrowsPilotsWith =
  (xws: string) =>
  (pilots: string[], context: Context<unknown>): string[] => [
    ...pilots,
    ...shipsInPlay(context.game)
      .filter((ship) => ship.side === context.self.side && isEquippedWith(ship, xws) && !isPilotIgnored(context, ship))
      .flatMap(({ card }) => (typeof card === 'string' ? card : [])),
  ];
