import { upgradeCard } from '../catalog/index.js';
import {
  ask,
  finish,
  type Game,
  into,
  offer,
  type Preventable,
  type Ship,
  type ShipEvent,
  type ShipId,
  step,
  timing,
  type Upgrade,
} from '../core/index.js';
import { checkDestroyed, removeDestroyed } from './damage/destruction.js';
import { shieldValueOf } from './stats.js';

export interface UpgradeEvent extends ShipEvent {
  uid: number;
  xws: string;
}

declare module '../core/hooks.js' {
  interface Timings {
    wouldDiscardUpgrade: UpgradeEvent & Preventable;
    upgradeDiscarded: UpgradeEvent;
  }
}

interface OnUpgrade {
  ship: ShipId;
  uid: number;
}

export const equippedOn = (ship: Ship): Upgrade[] => ship.upgrades.filter(({ discarded }) => !discarded);

function upgradeAt(game: Game, { ship, uid }: OnUpgrade): Upgrade {
  const upgrade = game.ship(ship).upgrades.find((candidate) => candidate.uid === uid);
  if (!upgrade) throw new Error(`${ship} has no upgrade ${uid}`);
  return upgrade;
}

export const discardUpgrade = step<OnUpgrade & { event?: Preventable }>('discard-upgrade', {
  announce: (game, locals) => {
    const { uid, xws, discarded } = upgradeAt(game, locals);
    return discarded ? finish() : into('event', timing('wouldDiscardUpgrade', { ship: locals.ship, uid, xws }));
  },
  discard: (game, locals) => {
    if (locals.event?.prevented) return null;
    const ship = game.ship(locals.ship);
    const upgrade = upgradeAt(game, locals);
    game.alter(upgrade, { discarded: true });
    game.emit('upgrade-discarded', { ship: ship.id, upgrade: upgrade.xws });
    // The card may have been what gave the ship its last shield or hull.
    ship.shields = Math.min(ship.shields, shieldValueOf(game, ship));
    return [
      timing('upgradeDiscarded', { ship: ship.id, uid: upgrade.uid, xws: upgrade.xws }),
      checkDestroyed({ ship: ship.id }),
      removeDestroyed({}),
    ];
  },
});

export const restoreUpgrade = step<OnUpgrade>('restore-upgrade', {
  restore: (game, locals) => {
    const upgrade = upgradeAt(game, locals);
    game.alter(upgrade, { discarded: false });
    game.emit('upgrade-restored', { ship: locals.ship, upgrade: upgrade.xws });
  },
});

/** Puts tokens on an upgrade card or, with a negative `change`, takes them off. */
export const changeCardTokens = step<OnUpgrade & { token: string; change: number }>('change-card-tokens', {
  change: (game, locals) => {
    const { ship, token, change } = locals;
    const upgrade = upgradeAt(game, locals);
    const { [token]: before = 0, ...others } = upgrade.tokens ?? {};
    const count = Math.max(0, before + change);
    upgrade.tokens = count > 0 ? { ...others, [token]: count } : others;
    game.emit('card-tokens-changed', { ship, upgrade: upgrade.xws, token, count });
  },
});

/** Adds a card in the middle of a game. It costs nothing and needs no slot. */
export const equipUpgrade = step<ShipEvent & { xws: string }>('equip-upgrade', {
  equip: (game, { ship, xws }) => {
    const bearer = game.ship(ship);
    game.alter(bearer, { upgrades: [...bearer.upgrades, { uid: game.nextUid(), xws, discarded: false }] });
    game.emit('upgrade-equipped', { ship, upgrade: xws });
  },
});

/** Takes a card out of the game. It is not discarded: nothing can prevent this, or bring the card back. */
export const unequipUpgrade = step<OnUpgrade>('unequip-upgrade', {
  unequip: (game, locals) => {
    const upgrade = upgradeAt(game, locals);
    const ship = game.ship(locals.ship);
    game.alter(ship, { upgrades: ship.upgrades.filter((other) => other !== upgrade) });
    game.emit('upgrade-discarded', { ship: locals.ship, upgrade: upgrade.xws });
  },
});

function turnUp(game: Game, locals: OnUpgrade, face: string): undefined {
  const upgrade = upgradeAt(game, locals);
  game.alter(upgrade, { face });
  game.emit('upgrade-flipped', { ship: locals.ship, upgrade: upgrade.xws, face });
}

/** Turns a dual card over. */
export const flipUpgrade = step<OnUpgrade>('flip-upgrade', {
  flip: (game, locals) => {
    const { xws, face } = upgradeAt(game, locals);
    const other = upgradeCard(xws).faces.find(({ id }) => id !== face);
    if (other) turnUp(game, locals, other.id);
  },
});

export const chooseFace = step<OnUpgrade>('choose-face', {
  choose: (game, locals) => {
    const ship = game.ship(locals.ship);
    const { xws, name, faces } = upgradeCard(upgradeAt(game, locals).xws);
    return ask({
      seat: ship.seat,
      kind: 'choice',
      ship: ship.id,
      question: 'choose-card-side',
      values: { upgrade: xws },
      prompt: `${ship.name}: choose a side of ${name}`,
      offers: faces.map((face) => offer(face.id, face.name, () => turnUp(game, locals, face.id))),
    });
  },
});
