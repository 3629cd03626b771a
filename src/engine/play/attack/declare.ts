import {
  AGAIN,
  ask,
  type Call,
  copyAttack,
  copyJson,
  endSpan,
  finish,
  firstInLine,
  type Flow,
  type Game,
  into,
  type Offer,
  offersFor,
  opportunitiesFor,
  opportunityAt,
  type Option,
  pass,
  type Preventable,
  removeFrom,
  type Ship,
  type ShipEvent,
  type ShipId,
  step,
  type Step,
  timing,
  type Timings,
  type Usable,
  usableAmong,
  withoutRepeats,
} from '../../core/index.js';
import { removeDestroyed } from '../damage/destruction.js';
import { sectionHolding } from '../huge/sections.js';
import { pricesOfSpending } from '../tokens/costs.js';
import { spend } from '../tokens/spending.js';
import { resolveAttack } from './attack.js';
import { loseAttack, missingShots, shotLabel } from './missing-shots.js';
import { outlookOf } from './outlook.js';
import type { Shot } from './shot.js';
import { type AttackLimits, hasChanceToAttack, shotsFor } from './shots.js';
import { cardOfWeapon } from './weapons.js';

declare module '../../core/hooks.js' {
  interface Timings {
    /** Not a moment: what a ship can do with its turn in the Combat phase in place of attacking. */
    insteadOfAttacking: ShipEvent;
    /** It has had a chance to attack, and a card made it waste that. */
    attackForgone: ShipEvent;
    /** It has picked a target. Setting `forcedOnto` has it choose again among its shots at that ship. */
    declaringTarget: ShipEvent & Preventable & { target: ShipId; limits: AttackLimits; forcedOnto?: ShipId };
  }
}

/**
 * Step 9: abilities that make another attack go one at a time, the initiative player's first. Those that are `passed`
 * over, by their place in the list, come up again if another attack is made.
 */
export const makeWaitingAttacks = step<{ passed?: number[] }>('make-waiting-attacks', {
  pick: (game, locals) => {
    const waiting = game.state.waitingAttacks ?? [];
    const { passed = [] } = locals;
    const next = firstInLine(
      game,
      usableAmong(
        game,
        waiting.filter((_, index) => !passed.includes(index)).map((ref) => opportunityAt(game, ref)),
      ),
    );
    if (!next) return null;
    const { decider, abilities } = next;

    const offers = offersFor(game, abilities, (usable, use) => {
      removeFrom(waiting, usable.ref);
      locals.passed = [];
      return [use, AGAIN];
    });
    const decline = pass('Do not attack', () => {
      locals.passed = [...passed, ...abilities.map(({ ref }) => waiting.indexOf(ref))];
      return AGAIN;
    });
    const prompt = `${decider.ship?.name ?? decider.side}: make another attack?`;
    return ask({
      seat: decider.seat,
      kind: 'ability',
      ship: decider.ship?.id,
      question: 'attack-again',
      prompt,
      offers: [...offers, decline],
      default: 'pass',
    });
  },
});

/** An attack, every attack that it leads to, and then the removal of the ships that they destroyed. */
export const attackSequence = step<{ first: Call[] }>('attack-sequence', {
  open: (game, { first }) => {
    if (game.state.waitingAttacks) return [first.splice(0), finish()];
    game.state.waitingAttacks = [];
    return [first.splice(0), makeWaitingAttacks({})];
  },
  close: (game) => {
    game.state.waitingAttacks = null;
    return removeDestroyed({});
  },
});

function describe(game: Game, ship: Ship, shot: Shot, id: string): Option {
  const { weapon, target, attack } = shot;
  const { range, obstructed } = attack;
  const { attackDice, defenseDice, odds } = outlookOf(game, shot);
  const costs = weapon.spends && weapon.header ? pricesOfSpending(weapon.header) : [];
  if (weapon.discards) costs.push('discard');
  const option: Option = {
    id,
    label: shotLabel(shot, attack.section),
    purpose: 'attack',
    target: target.id,
    range,
    obstructed,
    attackDice,
    defenseDice,
    odds,
  };
  const source = cardOfWeapon(ship, weapon);
  if (source) option.source = source;
  if (costs.length > 0) option.costs = costs;
  return option;
}

/** Makes one of the ship's shots, with no question asked. */
export function fire(ship: Ship, { weapon, target, attack, lineTaken: measured }: Shot, rider: Call[] = []): Call {
  const { header: token, spends, twice = false } = weapon;
  const payment = token && spends ? [spend({ ship: ship.id, token, target: target.id, purpose: 'weapon' })] : [];
  const cost = payment.concat(weapon.fire?.() ?? [], copyJson(rider));
  return attackSequence.owning({
    first: [resolveAttack.owning({ attack: copyAttack(attack), measured, twice, cost })],
  });
}

const targetIdOf = ({ target: { id }, section }: Shot): string => (section ? `${id}:${section}` : id);

/** Fires a shot that has been chosen, unless a card draws it to another ship. */
export const declareShot = step<{ event: Timings['declaringTarget']; shot?: Call; rider: Call[] }>('declare-shot', {
  announce: (_, { event }) => into('event', timing('declaringTarget', copyJson(event))),
  fire: (_, locals): Flow => {
    const { event, shot, rider } = locals;
    const { ship, limits, forcedOnto } = event;
    locals.shot = undefined;
    return forcedOnto ? performAttack({ ship, granted: { ...limits, target: forcedOnto }, rider }) : shot;
  },
});

/** An offer for each shot. Two copies of a weapon are offered once unless different tokens sit on them. */
function shotOffers(game: Game, ship: Ship, shots: readonly Shot[], limits: AttackLimits, rider: Call[]): Offer[] {
  const stateOf = ({ weapon }: Shot): string =>
    JSON.stringify([
      ship.upgrades.find(({ uid }) => uid === weapon.uid)?.tokens ?? {},
      sectionHolding(ship, weapon.uid),
    ]);
  const offers: Offer[] = [];
  for (const [index, shot] of shots.entries()) {
    const earlier = shots.filter(
      ({ weapon, target, section }, place) =>
        place < index && target === shot.target && section === shot.section && weapon.id === shot.weapon.id,
    );
    if (earlier.some((other) => stateOf(other) === stateOf(shot))) continue;
    const id = `${shot.weapon.id}${earlier.length > 0 ? `#${earlier.length + 1}` : ''}:${targetIdOf(shot)}`;
    let described: Option | undefined;
    offers.push({
      option: { id, label: shotLabel(shot, shot.section) },
      describe: () => (described ??= describe(game, ship, shot, id)),
      take: () => {
        const event = { ship: ship.id, target: shot.target.id, limits: copyJson(limits) };
        return [declareShot.owning({ event, shot: fire(ship, shot, rider), rider: copyJson(rider) }), finish(true)];
      },
    });
  }
  return offers;
}

/** The most promising attack that costs nothing. */
function bestFreeShot(game: Game, ship: Ship, offers: readonly Offer[]): string | undefined {
  let best: Option | undefined;
  for (const offer of offers) {
    const option = offer.describe?.();
    if (!option?.id.startsWith('primary:') || game.ship(option.target ?? '').side === ship.side) continue;
    if (!best || (option.odds?.expectedDamage ?? 0) > (best.odds?.expectedDamage ?? 0)) best = option;
  }
  return best?.id;
}

/** Only a ship with a chance to attack has one to give up. */
export function alternativesToAttacking(game: Game, ship: Ship): Usable[] {
  const alternatives = opportunitiesFor(game, 'insteadOfAttacking', { ship: ship.id });
  return alternatives.length > 0 && hasChanceToAttack(game, ship) ? usableAmong(game, alternatives) : [];
}

/** Uses up an attack that an ability grants, with what it costs, and makes none. */
export const wasteAttack = step<ShipEvent & { rider: Call[] }>('waste-attack', {
  forgo: (_, { ship, rider }) => [rider, timing('attackForgone', { ship })],
  close: (game) => {
    endSpan(game, 'attack');
    return null;
  },
});

interface Declaration extends ShipEvent {
  /** For an attack that an ability grants. The player has already said yes to it, so there is no passing. */
  granted?: AttackLimits;
  /** Runs once the attack is declared and paid for. */
  rider?: Call[];
}

/** Has the ship choose a weapon and a target, and attack. The result says whether it did. */
export const performAttack: Step<Declaration> = step<Declaration>('perform-attack', {
  declare: (game, { ship: id, granted, rider = [] }) => {
    const ship = game.ship(id);
    const limits = granted ?? { unfired: true };
    const shots = shotsFor(game, ship, limits);
    const offers = shotOffers(game, ship, shots, limits, rider);
    if (!granted) {
      offers.push(...offersFor(game, ship.round.fired ? [] : alternativesToAttacking(game, ship), (_, use) => use));
      offers.push(pass('Do not attack', offers.length === 0 ? () => loseAttack(game, ship) : undefined));
    }
    return ask({
      seat: ship.seat,
      kind: 'attack',
      ship: id,
      question: 'choose-attack',
      prompt: `${ship.name}: choose an attack`,
      offers,
      missing: () => withoutRepeats(missingShots(game, ship, shots, limits), offers),
      default: () => bestFreeShot(game, ship, offers) ?? (granted ? undefined : 'pass'),
      always: granted !== undefined,
    });
  },
  decline: () => finish(false),
});
