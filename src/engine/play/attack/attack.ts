import {
  type Attack,
  type Call,
  creditedStep,
  type DieKind,
  endSpan,
  finish,
  type Game,
  goTo,
  isInPlay,
  sharedTiming,
  type ShipEvent,
  type ShipId,
  type Source,
  timing,
  type WeaponRef,
  type WindowStyle,
} from '../../core/index.js';
import { sufferDamage } from '../damage/damage.js';
import { type DiceEvent, rollDice } from '../dice/dice.js';
import { uncanceled } from './compare.js';
import type { LineTaken } from './obstruction.js';
import { attackDiceFor, defenseDiceFor } from './pools.js';
import { currentAttack, EXCHANGE } from './under-way.js';
import { cardOfWeapon } from './weapons.js';

/** All that an ability which waited to attack can still know of the attack that it answered. */
export interface AttackEvent extends ShipEvent {
  attacker: ShipId;
  defender: ShipId;
  weapon: WeaponRef;
  hit: boolean;
}

declare module '../../core/hooks.js' {
  // In the order in which they come. Of each pair, the first is about the attacker and the second the defender.
  interface Timings {
    targetDeclared: ShipEvent;
    declaredAsTarget: ShipEvent;
    /** The weapon has been paid for, and the target is now the defender. */
    attackBegins: ShipEvent;
    defenseBegins: ShipEvent;
    /** About the attacker. From here to `damageDealt` is repeated in an attack that is performed twice. */
    beforeAttackRoll: ShipEvent;
    afterAttackRoll: DiceEvent;
    /** About the defender, modifying attack dice. */
    disruptAttack: DiceEvent;
    modifyAttack: DiceEvent;
    /** The ship that rolled has finished modifying its dice. It comes again after `modifyDefense`. */
    doneModifying: DiceEvent;
    /** About the defender. */
    beforeDefenseRoll: ShipEvent;
    afterDefenseRoll: DiceEvent;
    /** About the attacker, modifying defense dice. */
    disruptDefense: DiceEvent;
    modifyDefense: DiceEvent;
    /** At the start of the "Compare Results" step, and then during it. */
    comparingAsAttacker: ShipEvent;
    comparingAsDefender: ShipEvent;
    /** About the attacker, hit or miss. `attack.hits` and `attack.crits` are what was left uncanceled. */
    resultsCompared: ShipEvent;
    /** About the attacker, before damage. `attack.hits` and `attack.crits` are what will be suffered. */
    attackHits: ShipEvent;
    /** About the defender, next. */
    hitByAttack: ShipEvent;
    /** About the attacker: the "Deal Damage" step begins. */
    dealingDamage: ShipEvent;
    /** About the attacker, after a hit. */
    damageDealt: ShipEvent;
    afterAttacking: AttackEvent;
    afterDefending: AttackEvent;
  }
}

const MODIFYING: Record<DieKind, WindowStyle> = {
  attack: { kind: 'modify-dice', prompt: 'modify the attack dice' },
  defense: { kind: 'modify-dice', prompt: 'modify the defense dice' },
};

const modifyStep = (
  hook: 'disruptAttack' | 'modifyAttack' | 'disruptDefense' | 'modifyDefense',
  ship: ShipId,
  pool: DieKind,
): Call => timing(hook, { ship, pool, kind: pool }, MODIFYING[pool]);

/** Steps 2 to 7 of an attack. */
export const exchangeFire = creditedStep<object>(EXCHANGE, () => null, {
  prepare: (game) => {
    const attack = currentAttack(game);
    if (![attack.attacker, attack.defender].every((id) => isInPlay(game.ship(id)))) return finish();
    attack.attackDice = [];
    attack.defenseDice = [];
    attack.extraDice = { attack: 0, defense: 0 };
    attack.hits = attack.crits = 0;
    attack.canceled = undefined;
    attack.destroyed ??= [];
    return timing('beforeAttackRoll', { ship: attack.attacker });
  },
  'attack-dice': (game) => {
    const attack = currentAttack(game);
    const { attacker, defender } = attack;
    return [
      rollDice({ ship: attacker, kind: 'attack', count: attackDiceFor(game, attack), cause: 'attack' }),
      timing('afterAttackRoll', { ship: attacker, pool: 'attack', kind: 'attack' }),
      modifyStep('disruptAttack', defender, 'attack'),
      modifyStep('modifyAttack', attacker, 'attack'),
      timing('doneModifying', { ship: attacker, pool: 'attack', kind: 'attack' }),
      timing('beforeDefenseRoll', { ship: defender }),
    ];
  },
  'defense-dice': (game) => {
    const attack = currentAttack(game);
    const { attacker, defender } = attack;
    return [
      rollDice({ ship: defender, kind: 'defense', count: defenseDiceFor(game, attack), cause: 'attack' }),
      timing('afterDefenseRoll', { ship: defender, pool: 'defense', kind: 'defense' }),
      modifyStep('disruptDefense', attacker, 'defense'),
      modifyStep('modifyDefense', defender, 'defense'),
      timing('doneModifying', { ship: defender, pool: 'defense', kind: 'defense' }),
      timing('comparingAsAttacker', { ship: attacker }),
      timing('comparingAsDefender', { ship: defender }),
    ];
  },
  compare: (game) => {
    const attack = currentAttack(game);
    const { attacker, defender } = attack;
    const { hits, crits } = uncanceled(game, attack);
    const hit = hits + crits > 0 || game.holds('hitsAnyway', game.ship(attacker));
    attack.hits = hits;
    attack.crits = crits;
    attack.hit ||= hit;
    game.emit('results-compared', { attacker, defender, hit, hits, crits });
    return [
      timing('resultsCompared', { ship: attacker }),
      hit ? [timing('attackHits', { ship: attacker }), timing('hitByAttack', { ship: defender })] : finish(),
    ];
  },
  damage: (game) => {
    const { attacker, defender, hits, crits } = currentAttack(game);
    return [
      timing('dealingDamage', { ship: attacker }),
      sufferDamage({ ship: defender, hits, crits, cause: 'attack', by: attacker }),
      timing('damageDealt', { ship: attacker }),
    ];
  },
});

interface Resolution {
  attack?: Attack;
  measured?: LineTaken;
  cost: Call[];
  twice: boolean;
}

function weaponAtWork(game: Game): Source | undefined {
  const { attack } = game.state;
  const card = attack && cardOfWeapon(game.ship(attack.attacker), attack.weapon)?.card;
  return card ? { type: 'upgrade', card, ship: attack.attacker, uid: attack.weapon.uid ?? 0 } : undefined;
}

/** An attack from the naming of its target to step 8. `cost` pays for the weapon. */
export const resolveAttack = creditedStep<Resolution>('resolve-attack', weaponAtWork, {
  declare: (game, locals) => {
    game.state.attack = locals.attack ?? null;
    const { attacker, defender, section, weapon, range, obstructed } = currentAttack(game);
    const { round, sections } = game.ship(attacker);
    round.attacks++;
    round.attackedIn = game.state.phase;
    if (sections) (round.fired ??= []).push(weapon.uid ?? 0);
    game.emit('attack-declared', {
      attacker,
      defender,
      section,
      weapon: weapon.id,
      range,
      obstructed,
      line: locals.measured?.line,
      obstructedBy: locals.measured?.obstructedBy,
    });
    locals.attack = locals.measured = undefined;
    return [
      sharedTiming(['targetDeclared', { ship: attacker }], ['declaredAsTarget', { ship: defender }]),
      locals.cost.splice(0),
      sharedTiming(['attackBegins', { ship: attacker }], ['defenseBegins', { ship: defender }]),
    ];
  },
  fire: () => exchangeFire({}),
  'between-halves': (game, locals) => {
    if (!locals.twice) return null;
    locals.twice = false;
    endSpan(game, 'exchange');
    return goTo('fire');
  },
  after: (game) => {
    const { attacker, defender, weapon, hit } = currentAttack(game);
    const eventFor = (ship: ShipId): AttackEvent => ({ ship, attacker, defender, weapon: { ...weapon }, hit });
    return sharedTiming(['afterAttacking', eventFor(attacker)], ['afterDefending', eventFor(defender)]);
  },
  close: (game) => {
    game.state.attack = null;
    endSpan(game, 'exchange');
    endSpan(game, 'attack');
  },
});
