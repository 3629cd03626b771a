// Reads the cards on the table into a plan of an attack's two rolls, from which its odds are worked out.
import {
  type Ability,
  type Attack,
  type AttackOutlook,
  copyAttack,
  type Die,
  type DieKind,
  type Game,
  identify,
  isSpent,
  keyOf,
  opportunitiesFor,
  type Opportunity,
  type Price,
  type RollChange,
  type Ship,
  type ShipId,
  type Source,
  STANDARD_SOURCE,
  type Timings,
  tokensOn,
} from '../../core/index.js';
import { roundTo } from '../../geometry/index.js';
import { attackOdds, type Modifier, type PlannedOdds, plannedOdds, type RollPlan } from '../../odds/index.js';
import { canModify } from '../dice/dice.js';
import type { Spendable } from '../tokens/spending.js';
import { attackDiceFor, defenseDiceFor } from './pools.js';
import type { Shot } from './shot.js';

/** The work grows steeply with the dice, and no attack in the printed game has more. */
const MOST_DICE = 10;

type Role = 'attacker' | 'defender';
type Moments = { hook: keyof Timings; role: Role }[];

const about = (role: Role, ...hooks: (keyof Timings)[]): Moments => hooks.map((hook) => ({ hook, role }));

/** Before the dice are rolled, when the opponent modifies them, and when their owner does. */
const MOMENTS: Record<DieKind, { before: Moments; after: Moments }> = {
  attack: {
    before: about('attacker', 'beforeAttackRoll'),
    after: [
      about('attacker', 'afterAttackRoll'),
      about('defender', 'disruptAttack'),
      about('attacker', 'modifyAttack'),
    ].flat(),
  },
  defense: {
    before: about('defender', 'beforeDefenseRoll'),
    after: [
      about('defender', 'afterDefenseRoll'),
      about('attacker', 'disruptDefense'),
      about('defender', 'modifyDefense'),
    ].flat(),
  },
};

const EITHER = ['beforeRoll', 'diceRolled', 'diceRerolled', 'tokenSpent', 'doneModifying'] as const;

/** The other moments at which a card could change the dice or the damage. */
const UNCOUNTED: Moments = [
  ...about('attacker', ...EITHER, 'targetDeclared', 'attackBegins', 'comparingAsAttacker', 'attackHits', 'damageDealt'),
  ...about('defender', ...EITHER, 'declaredAsTarget', 'defenseBegins', 'comparingAsDefender', 'hitByAttack'),
  ...about('defender', 'wouldSufferDamage'),
];

const POOLS = { attack: 'attackDice', defense: 'defenseDice' } as const;
const TOKENS: readonly Price[] = ['focus', 'evade', 'target-lock'];

/** Results are added, then rerolled, then changed; a change that others can build on comes first. */
function rankOf(change: RollChange): number {
  if (change.type === 'reroll') return change.exactly ? 1 : change.count < MOST_DICE ? 2 : 3;
  if (change.type === 'change') return change.to === 'focus' ? 4 : 5;
  return change.type === 'add' ? 0 : 6;
}

const UNROLLED: Die = { result: 'blank', rerolled: false, locked: false };

interface Counted {
  opportunity: Opportunity;
  change: RollChange;
  prices: Price[];
}

/** What a roll's modifiers can pay with: how much is left of each thing, and its name. */
class Purse {
  readonly names: string[] = [];
  readonly budget: number[] = [];

  placeOf(name: string, count: number): number {
    const known = this.names.indexOf(name);
    const place = known < 0 ? this.names.push(name) - 1 : known;
    this.budget[place] = count;
    return place;
  }
}

class Forecast {
  readonly ignores: string[] = [];
  private readonly purses = { attack: new Purse(), defense: new Purse() };

  constructor(
    private readonly game: Game,
    private readonly shot: Shot,
    private readonly attack: Attack,
  ) {}

  /** The attacker keeps a lock that is all that stops the defender from modifying dice. */
  rolls(): Record<DieKind, RollPlan> {
    const { game, attack } = this;
    const attacker = game.ship(attack.attacker);
    const isBarred = (): boolean => !canModify(game, game.ship(attack.defender), 'defense', 'change', STANDARD_SOURCE);
    const rolls = { attack: this.planOf('attack'), defense: this.planOf('defense') };
    if (!isBarred() || afterSpending(attacker, 'target-lock', attack.defender, isBarred)) return rolls;
    const lock = this.purses.attack.names.indexOf(`${attacker.id} target-lock`);
    return {
      ...rolls,
      attack: { ...rolls.attack, budget: rolls.attack.budget.map((left, place) => left - Number(place === lock)) },
    };
  }

  private planOf(kind: DieKind): RollPlan {
    const { before, after } = MOMENTS[kind];
    const modifiers: Modifier[] = [];
    for (const moment of before) this.countedAt(moment, kind);
    for (const moment of after) {
      const found = this.countedAt(moment, kind).map((counted) => this.modifierOf(counted, kind));
      if (found.length > 1) found.sort((a, b) => rankOf(a.change) - rankOf(b.change));
      for (const modifier of found) modifiers.push(modifier);
    }
    return { kind, dice: this.attack[POOLS[kind]].length, modifiers, budget: this.purses[kind].budget };
  }

  /** Puts as many dice in a pool as would be rolled, for the cards that count them. */
  fill(kind: DieKind): number {
    const dice = (kind === 'attack' ? attackDiceFor : defenseDiceFor)(this.game, this.attack);
    this.attack[POOLS[kind]] = new Array<Die>(dice).fill(UNROLLED);
    return dice;
  }

  noteUncounted(): void {
    for (const moment of UNCOUNTED) {
      // A quiet ability at a hit is a weapon cancelling its dice, which its `damageOnHit` stands for.
      for (const { ref, ability } of this.opportunitiesAt(moment, 'attack'))
        if (!ability.quiet || ref.hook !== 'attackHits') this.ignore(ref.source);
    }
  }

  ignore(source: Source): void {
    if (source.type === 'rule') return;
    const { id } = identify(source);
    if (!this.ignores.includes(id)) this.ignores.push(id);
  }

  private opportunitiesAt({ hook, role }: Moments[0], kind: DieKind): Opportunity[] {
    const { game } = this;
    if (game.listeners(hook).length === 0) return [];
    const isLeft = (ability: Ability, source: Source): boolean => !isSpent(game, source, ability);
    return opportunitiesFor(game, hook, { ship: this.attack[role], pool: kind, kind }, isLeft, 'ignored');
  }

  /** Extra dice are added to the attack on the way. */
  private countedAt(moment: Moments[0], kind: DieKind): Counted[] {
    const counted: Counted[] = [];
    for (const opportunity of this.opportunitiesAt(moment, kind)) {
      const { ref, ability, context } = opportunity;
      if (ability.dice && (ability.cost?.canPay(context) === false || ability.when?.(context) === false)) continue;
      const prices = pricesOf(ability);
      const effect = prices.every((price) => TOKENS.includes(price)) ? ability.dice?.(context) : undefined;
      if (!effect) this.ignore(ref.source);
      else if (effect.type === 'extra-dice') {
        this.attack.extraDice[effect.kind] += effect.count;
        this.fill(effect.kind);
      } else if (effect.type !== 'add' || effect.results.length > 0) {
        if (effect.withholds) prices.push(effect.withholds);
        counted.push({ opportunity, change: effect, prices });
      }
    }
    return counted;
  }

  private modifierOf({ opportunity, change, prices }: Counted, kind: DieKind): Modifier {
    const { ability, context } = opportunity;
    const { self } = context;
    const purse = this.purses[kind];
    const pays = prices.map((price) => purse.placeOf(`${self.id} ${price}`, this.tokensLeft(self, price)));
    if (this.shot.weapon.twice && (ability.limit ?? (prices.length === 0 && ability.cost)))
      pays.push(purse.placeOf(keyOf(opportunity), 1));
    const roller = this.game.ship(kind === 'attack' ? this.attack.attacker : this.attack.defender);
    const hostile = (ability.decidedBy?.(context) ?? self).side !== roller.side;
    return { change, optional: ability.mode === 'may', hostile, pays };
  }

  /** A ship that can pay and has no token is using another's. */
  private tokensLeft(ship: Ship, token: Price): number {
    const { attacker, defender } = this.attack;
    const opponent = ship.id === attacker ? defender : attacker;
    const held =
      token === 'focus' || token === 'evade'
        ? tokensOn(ship, token)
        : ship.locks.filter((id) => id === opponent).length;
    return Math.min(Math.max(1, held), this.shot.weapon.twice ? 4 : 2);
  }
}

/** Asks what would hold once the ship had spent a token, or a lock on the target. */
function afterSpending<T>(ship: Ship, token: Spendable | undefined, target: ShipId, question: () => T): T {
  const { tokens, locks } = ship;
  if (token === 'focus') ship.tokens = { ...tokens, focus: Math.max(0, tokensOn(ship, token) - 1) };
  if (token === 'target-lock') ship.locks = locks.filter((_, index) => index !== locks.indexOf(target));
  try {
    return question();
  } finally {
    ship.tokens = tokens;
    ship.locks = locks;
  }
}

const pricesOf = ({ cost, prices = [] }: Ability): Price[] => (cost?.prices ?? []).concat(prices);

const spends = ({ modifiers, budget }: RollPlan, type: RollChange['type']): boolean =>
  modifiers.some(({ change, pays }) => change.type === type && pays.some((place) => (budget[place] ?? 0) > 0));

const fromTokensAlone = (attack: RollPlan, defense: RollPlan): PlannedOdds =>
  attackOdds(
    { dice: attack.dice, focus: spends(attack, 'change'), targetLock: spends(attack, 'reroll') },
    { dice: defense.dice, focus: spends(defense, 'change'), evade: spends(defense, 'add') },
  );

/** A shot's dice, before any that an ability adds, and its odds. */
export function outlookOf(game: Game, shot: Shot): { attackDice: number; defenseDice: number; odds: AttackOutlook } {
  const { weapon } = shot;
  const attack = copyAttack(shot.attack);
  const attacker = game.ship(attack.attacker);
  const { id: card, during: effect, twice = false, damageOnHit } = weapon;
  const text: Source | undefined = effect ? { type: 'upgrade', card, ship: attacker.id, uid: 0, effect } : undefined;
  const outlook = (): ReturnType<typeof outlookOf> => {
    const forecast = new Forecast(game, shot, attack);
    const [attackDice, defenseDice] = [forecast.fill('attack'), forecast.fill('defense')];
    const rolls = forecast.rolls();
    forecast.noteUncounted();
    const countsCardEffects = Math.max(rolls.attack.dice, rolls.defense.dice) <= MOST_DICE;
    const { hits, crits } = game.query('uncancelable', attacker, { hits: 0, crits: 0 });
    const safe = { hits: Math.min(hits, 2 * MOST_DICE), crits: Math.min(crits, 2 * MOST_DICE) };
    const { expectedDamage, hitChance } = countsCardEffects
      ? plannedOdds({
          attack: rolls.attack,
          defense: rolls.defense,
          safe,
          hitsAnyway: game.holds('hitsAnyway', attacker),
          twice,
          damageOnHit,
        })
      : fromTokensAlone(rolls.attack, rolls.defense);
    const odds = {
      expectedDamage: roundTo(expectedDamage, 1e4),
      hitChance: roundTo(hitChance, 1e4),
      countsCardEffects,
      ignores: forecast.ignores,
    };
    return { attackDice, defenseDice, odds };
  };
  const payment = weapon.spends ? weapon.header : undefined;
  return afterSpending(attacker, payment, attack.defender, () => game.supposing(attack, outlook, text));
}
