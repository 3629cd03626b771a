// Effects on ships.
import { upgradeCard, type UpgradeCard } from '../../../catalog/index.js';
import { isFlying, isInPlay, removePiece, type Ship } from '../../../core/index.js';
import {
  changeShields,
  damageCardsOn,
  dealDamageCard,
  discardDamageCard,
  equippedOn,
  equipUpgrade,
  gainToken,
  performAction,
  removeDestroyed,
  removeToken,
  restoreUpgrade,
  settle,
  sizeOf,
  sufferDamage,
  typeOf,
} from '../../../play/index.js';
import {
  changeSide,
  fixtureOf,
  flyToken,
  isDestroyed,
  isTokenShip,
  leave,
  revive as reviveShip,
  unfortify,
} from '../../kit/index.js';
import type * as Format from '../format/index.js';
import { afford, type Compiler, piecesIn, type Run, shipsIn, sidesStillIn, upTo } from './act.js';

const MOST_DAMAGE = 20;
const MOST_TOKENS = 10;

/** What the referee spends on one point of damage, one token or the like. */
const STEP = 150;

export const give: Compiler<Format.Give> =
  ({ give: token, to, count: amount = 1 }) =>
  (run) => {
    const count = upTo(run, amount, MOST_TOKENS);
    return afford(run, shipsIn(run, to), count * STEP).map(({ id }) => gainToken({ ship: id, token, count }));
  };

export const take: Compiler<Format.Take> =
  ({ take: token, from, count }) =>
  (run) =>
    shipsIn(run, from).map(({ id, tokens }) => {
      const taken = upTo(run, count ?? tokens[token] ?? 0, tokens[token] ?? 0);
      return run.read.table.spend(taken * STEP) && removeToken({ ship: id, token, count: taken });
    });

/** Ships, and the hulls of pieces. */
const victimsIn = (run: Run, things: Format.Things): Ship[] => [
  ...shipsIn(run, things).filter(isInPlay),
  ...piecesIn(run, things).flatMap((piece) => fixtureOf(run.game, piece) ?? []),
];

export const damage: Compiler<Format.Damage> = (effect) => (run) => {
  const isPlain = (effect.hits ?? effect.crits ?? effect.cards) === undefined;
  const [hits = 0, crits = 0, cards = 0] = [effect.hits ?? Number(isPlain), effect.crits, effect.cards].map(
    (amount = 0) => upTo(run, amount, MOST_DAMAGE),
  );
  const origin = { cause: 'rule', by: effect.by && shipsIn(run, effect.by)[0]?.id } as const;
  return afford(run, victimsIn(run, effect.damage), 3 * STEP * (hits + crits + cards)).map(({ id: ship }) => [
    hits + crits > 0 && sufferDamage({ ship, hits, crits, ...origin }),
    Array.from({ length: cards }, () => dealDamageCard({ ship, faceUp: false, ...origin })),
  ]);
};

export const repair: Compiler<Format.Repair> =
  ({ repair: things, hull = 0, shields = 0, upgrades: slots = [] }) =>
  (run) => {
    const [cards, by] = [upTo(run, hull, 100), upTo(run, shields, 100)];
    return afford(run, shipsIn(run, things), 5 * STEP).map((ship) => [
      // A crippled section stays so, and keeps its cards.
      damageCardsOn(ship)
        .filter(({ section }) => !(section && ship.sections?.[section].crippled))
        .reverse()
        .slice(0, cards)
        .map(({ uid }) => discardDamageCard({ ship: ship.id, uid })),
      by > 0 && changeShields({ ship: ship.id, by }),
      ship.upgrades
        .filter(({ xws, discarded }) => discarded && slots.includes(upgradeCard(xws).slot))
        .map(({ uid }) => restoreUpgrade({ ship: ship.id, uid })),
    ]);
  };

export const isForHugeShips = ({ slot, energy }: UpgradeCard): boolean =>
  energy !== null || slot === 'cargo' || slot === 'hardpoint' || slot === 'team';

const MOST_UPGRADES = 30;

function canCarry(ship: Ship, card: UpgradeCard): boolean {
  const type = typeOf(ship);
  return (
    type !== null &&
    !ship.sections &&
    ship.upgrades.length < MOST_UPGRADES &&
    !equippedOn(ship).some(({ xws }) => xws === card.xws) &&
    (card.ships?.includes(type.xws) ?? true) &&
    (card.sizes?.includes(sizeOf(ship)) ?? true)
  );
}

export const equip: Compiler<Format.Equip> =
  ({ equip: xws, on }) =>
  (run) =>
    afford(run, shipsIn(run, on), 3 * STEP)
      .filter((ship) => canCarry(ship, upgradeCard(xws)))
      .map(({ id, upgrades }) => {
        const spent = upgrades.find((upgrade) => upgrade.xws === xws);
        return spent ? restoreUpgrade({ ship: id, uid: spent.uid }) : equipUpgrade({ ship: id, xws });
      });

export const freeAction: Compiler<Format.FreeAction> =
  ({ freeAction: things }) =>
  (run) =>
    afford(run, shipsIn(run, things).filter(isFlying), 20 * STEP).map(({ id }) =>
      performAction({ ship: id, free: true }),
    );

export const destroy: Compiler<Format.Destroy> =
  ({ destroy: things }) =>
  (run) => {
    const victims = afford(run, victimsIn(run, things), 5 * STEP);
    for (const piece of piecesIn(run, things)) if (!fixtureOf(run.game, piece)) removePiece(run.game, piece);
    // The referee knows when a ship may go: in an attack, only once that is over.
    for (const ship of victims) ship.doomed = true;
    return victims.length > 0 && removeDestroyed({});
  };

export const remove: Compiler<Format.Remove> =
  ({ remove: things, as = 'away' }) =>
  (run) => {
    const { game } = run;
    const [pieces, ships] = [piecesIn(run, things), shipsIn(run, things)];
    for (const piece of afford(run, pieces, STEP)) {
      unfortify(game, piece);
      removePiece(game, piece);
    }
    const leaving = ships.filter(({ doomed, status }) => !doomed && status !== 'docked' && status !== 'escaped');
    return afford(run, leaving, 2 * STEP).map((ship) => leave(game, ship, as));
  };

export const revive: Compiler<Format.Revive> =
  ({ revive: things }) =>
  (run) => {
    const sides = sidesStillIn(run, 'all-sides');
    const lost = shipsIn(run, things, ['destroyed']).filter((ship) => isDestroyed(ship) && sides.includes(ship.side));
    return afford(run, lost, 2 * STEP).map((ship) => reviveShip(run.game, ship));
  };

export const capture: Compiler<Format.Capture> =
  ({ capture: things, side: word }) =>
  (run) => {
    const [side] = sidesStillIn(run, word);
    const taken = [
      ...shipsIn(run, things).filter(({ doomed, status }) => !doomed && status !== 'docked'),
      ...piecesIn(run, things),
    ];
    return side !== undefined && afford(run, taken, 2 * STEP).map((thing) => changeSide(run.game, thing, side));
  };

export const fly: Compiler<Format.Fly> =
  ({ fly: things, optional = false }) =>
  (run) => {
    const { game } = run;
    const ship = shipsIn(run, things).find((token) => isTokenShip(token) && isFlying(token) && !token.round.activated);
    return ship && flyToken(game, ship, optional, () => [settle(game), run.again()]);
  };
