import {
  type Cause,
  type Damage,
  type DieResult,
  finish,
  type Flow,
  type Game,
  goTo,
  into,
  type Preventable,
  type ShipEvent,
  type ShipId,
  shipStep,
  step,
  timing,
} from '../../core/index.js';
import type { End } from '../../geometry/index.js';
import { attackUnderWay } from '../attack/under-way.js';
import { countOf, rollDice } from '../dice/dice.js';
import {
  addShields,
  changeSectionShields,
  chooseDamagedSection,
  hasTwoCards,
  isCrippled,
  sectionUnderAttack,
  shieldsOn,
  soundSections,
} from '../huge/sections.js';
import { shieldValueOf } from '../stats.js';
import { drawDamageCard, giveDamageCard, toDiscardPile } from './deck.js';
import { checkDestroyed, removeDestroyed } from './destruction.js';

/** Where damage comes from. */
export interface Origin {
  cause: Cause;
  /** The ship whose attack, card or bomb it is. */
  by?: ShipId;
  /** The section of a huge ship that it strikes. */
  section?: End;
}

export interface DamageEvent extends ShipEvent, Origin {
  critical: boolean;
}

export interface DamageCardEvent extends ShipEvent {
  uid: number;
  /** The ship that dealt the card or turned it up. */
  by?: ShipId;
}

declare module '../../core/hooks.js' {
  interface Timings {
    /** Once for each point. */
    wouldSufferDamage: DamageEvent & Preventable;
    /** After all the points of one blow. */
    damageSuffered: ShipEvent & Origin & { hits: number; crits: number };
    /** Once for each shield token. */
    shieldLost: ShipEvent & Pick<Origin, 'by'>;
    /** The card has been drawn, and another may still take its place. */
    drawingDamageCard: DamageCardEvent & Origin;
    /** The card is the ship's but has had no effect; it may still be turned down or discarded. */
    damageCardDealt: DamageCardEvent & Origin & { /** As it was dealt. */ faceUp: boolean };
    /** A card has come to lie face up. */
    damageCardFaceUp: DamageCardEvent;
  }
  interface Checks {
    dealtFaceUp: Origin;
    dealtFaceDown: Origin;
  }
}

export const damageCardAt = (game: Game, { ship, uid }: DamageCardEvent): Damage | undefined =>
  game.ship(ship).damage.find((damage) => damage.uid === uid);

/** Loses shields that no damage took, or recovers them up to the shield value. */
export const changeShields = shipStep<ShipEvent & { by: number }>('change-shields', {
  change: (game, { ship: id, by }) => {
    const ship = game.ship(id);
    if (hasTwoCards(ship)) return changeSectionShields({ ship: id, by });
    const change = Math.max(-ship.shields, Math.min(by, shieldValueOf(game, ship) - ship.shields)) + 0;
    if (change === 0) return null;
    ship.shields += change;
    game.emit('shields-changed', { ship: id, change, shields: ship.shields });
    return Array.from({ length: Math.max(0, -change) }, () => timing('shieldLost', { ship: id }));
  },
});

interface Deal extends ShipEvent, Origin {
  faceUp: boolean;
  /** A card that is already out of the deck, in place of the top one. */
  card?: string;
  uid?: number;
}

/** Settles which section of a huge ship is damaged: the one named, the one under attack, or the opponent's choice. */
function aim(game: Game, locals: ShipEvent & Origin): Flow {
  const ship = game.ship(locals.ship);
  if (!ship.sections) return null;
  const section = locals.section ?? (locals.cause === 'attack' ? sectionUnderAttack(game, ship) : undefined);
  if (section) return void (locals.section = section);
  return soundSections(ship).length === 0 ? finish() : into('section', chooseDamagedSection({ ship: ship.id }));
}

export const dealOne = shipStep<Deal>('deal-one', {
  aim,
  draw: (game, locals) => {
    const { ship: id, cause, by, section } = locals;
    const ship = game.ship(id);
    if (section && isCrippled(ship, section)) return finish();
    const card = locals.card ?? drawDamageCard(game, ship, section);
    const shown =
      (locals.faceUp || game.holds('dealtFaceUp', ship, locals)) && !game.holds('dealtFaceDown', ship, locals);
    const uid = (locals.uid = game.nextUid());
    const faceUp = shown && card !== null;
    giveDamageCard(game, ship, { uid, card, faceUp, round: game.state.round, arriving: true, section });
    return !locals.card && timing('drawingDamageCard', { ship: id, uid, cause, by });
  },
  deal: (game, { ship, uid = 0, cause, by }) => {
    const damage = damageCardAt(game, { ship, uid });
    if (!damage) return finish();
    const card = damage.card ?? undefined;
    const { section } = damage;
    if (damage.faceUp) game.emit('damage-card-dealt', { ship, section, faceUp: true, card });
    else game.emit('damage-card-dealt', { ship, section, faceUp: false }, { audience: [], fields: { card } });
    const attack = attackUnderWay(game);
    if (attack?.defender === ship && attack.attacker === by) attack.cardsDealt.push(uid);
    return timing('damageCardDealt', { ship, uid, cause, by, faceUp: damage.faceUp });
  },
  resolve: (game, { ship, uid = 0, by }) => {
    const damage = damageCardAt(game, { ship, uid });
    if (!damage) return null;
    game.alter(damage, { arriving: undefined });
    return [damage.faceUp && timing('damageCardFaceUp', { ship, uid, by }), checkDestroyed({ ship, by })];
  },
});

/** "Deal a damage card": shields do not help. */
export const dealDamageCard = step<Omit<Deal, 'uid'>>('deal-damage-card', {
  deal: (_, deal) => [dealOne(deal), removeDestroyed({})],
});

export interface Blow extends ShipEvent, Origin {
  hits?: number;
  crits?: number;
}

/** Points of a blow that are still to be suffered. Setting both to 0 cancels the rest. */
export interface BlowInProgress extends Blow {
  suffered?: { hits: number; crits: number };
  event?: DamageEvent & Preventable;
}

const SUFFER = 'suffer-damage';

/** One point at a time, hits before crits; each takes a shield or deals a card. */
export const sufferDamage = shipStep<BlowInProgress>(SUFFER, {
  aim: (game, blow) => {
    const ship = game.ship(blow.ship);
    // Where one pool of shields takes it all, the section makes no difference.
    const points = (blow.hits ?? 0) + (blow.crits ?? 0);
    return points > (hasTwoCards(ship) || blow.cause === 'attack' ? 0 : ship.shields) && aim(game, blow);
  },
  next: (game, blow) => {
    const { ship, cause, by, section, hits = 0, crits = 0 } = blow;
    // What is left of a blow does not pass from a crippled section to the other.
    if (hits + crits === 0 || (section && isCrippled(game.ship(ship), section))) return goTo('finish');
    if (hits > 0) blow.hits = hits - 1;
    else blow.crits = crits - 1;
    return into('event', timing('wouldSufferDamage', { ship, critical: hits === 0, cause, by }));
  },
  suffer: (game, blow) => {
    const { ship: id, cause, by, section, event } = blow;
    if (!event || event.prevented) return goTo('next');
    const ship = game.ship(id);
    const { critical } = event;
    const shield = shieldsOn(ship, section) > 0;
    (blow.suffered ??= { hits: 0, crits: 0 })[critical ? 'crits' : 'hits']++;
    const attack = attackUnderWay(game);
    if (attack?.defender === id) attack.damageSuffered++;
    if (shield) addShields(ship, -1, section);
    game.emit('damage-suffered', { ship: id, section, critical, shield, cause, by });
    return [
      shield ? timing('shieldLost', { ship: id, by }) : dealOne({ ship: id, faceUp: critical, cause, by, section }),
      goTo('next'),
    ];
  },
  finish: (_, { ship, cause, by, suffered }) =>
    suffered && [timing('damageSuffered', { ship, cause, by, ...suffered }), removeDestroyed({})],
});

/** Cancels what is left of every blow that the ship is in the middle of suffering, and of an attack on it. */
export const cancelRemainingDamage = step<ShipEvent>('cancel-remaining-damage', {
  cancel: (game, { ship }) => {
    const attack = attackUnderWay(game);
    if (attack?.defender === ship) Object.assign(attack, { hits: 0, crits: 0 });
    for (const frame of game.state.stack) {
      const blow = frame.args as Blow;
      if (frame.step === SUFFER && blow.ship === ship) Object.assign(blow, { hits: 0, crits: 0 });
    }
  },
});

/** Rolls attack dice for the ship, which suffers those of the `counted` results that come up. */
export const rollForDamage = shipStep<
  ShipEvent & Origin & { dice: number; counted: DieResult[]; rolled?: DieResult[] }
>('roll-for-damage', {
  roll: (_, { ship, dice, cause }) => into('rolled', rollDice({ ship, kind: 'attack', count: dice, cause })),
  suffer: (_, { ship, cause, by, section, counted, rolled = [] }) => {
    const results = rolled.filter((result) => counted.includes(result));
    return sufferDamage({ ship, cause, by, section, hits: countOf(results, 'hit'), crits: countOf(results, 'crit') });
  },
});

/** Turns a damage card over. One that comes face up takes effect, though it was not dealt. */
export const flipDamageCard = shipStep<DamageCardEvent & { faceUp: boolean }>('flip-damage-card', {
  flip: (game, { ship, uid, faceUp, by }) => {
    const damage = damageCardAt(game, { ship, uid });
    if (!damage?.card || damage.faceUp === faceUp) return null;
    game.alter(damage, { faceUp, round: game.state.round });
    game.emit('damage-card-flipped', { ship, faceUp, card: damage.card });
    return (
      faceUp &&
      !damage.arriving && [
        timing('damageCardFaceUp', { ship, uid, by }),
        checkDestroyed({ ship, by }),
        removeDestroyed({}),
      ]
    );
  },
});

export const discardDamageCard = step<DamageCardEvent>('discard-damage-card', {
  discard: (game, locals) => {
    const damage = damageCardAt(game, locals);
    if (!damage) return;
    toDiscardPile(game, game.ship(locals.ship), damage);
    game.emit('damage-card-discarded', { ship: locals.ship, card: damage.card });
  },
});
