import { LRUCache } from 'lru-cache';
import type { Decision, Rulebook } from '../../core/index.js';
import { withoutPauses } from '../../pausing.js';
import { rebuild, type Sight, tableFor } from '../../rebuild/index.js';
import type { ShipView } from '../../view/index.js';
import { type Answer, best, type Rated, Situation, sum } from '../situation.js';
import { preference, rateOptions } from '../standard.js';
import { gapOf, typeOf } from '../unit.js';
import { randomFrom } from './chance.js';
import { LookAhead } from './look-ahead.js';
import { type Plan, planDials } from './plan.js';

/** With no enemy this near, a plain action cannot matter to this round's shots. */
const NEAR = 650;

/** A round's dials are asked for one by one, and all come from one plan. */
const PLANS = new WeakMap<Rulebook, LRUCache<string, Plan>>();

/** The plan for the dials that are not `kept`. It does not turn on which dials the others have set so far. */
export function planFor(sight: Sight, decision: Decision, salt: string, kept: (ship: ShipView) => boolean): Plan {
  const { rulebook, mission, options, seats, view } = sight;
  const side = seats[decision.seat]?.side ?? '';
  const ships = view.ships.map((ship) =>
    ship.dial.maneuver && kept(ship) ? ship : { ...ship, dial: { set: false, revealed: false } },
  );
  const bare = { ...view, ships, pending: [], waitingFor: [] };
  const key = JSON.stringify([salt, side, mission, options, seats, bare]);
  const plans = PLANS.get(rulebook) ?? new LRUCache({ max: 128 });
  PLANS.set(rulebook, plans);
  let plan = plans.get(key);
  if (plan) return plan;
  const before = { ...sight, view: bare };
  const random = randomFrom(`${salt} dials ${side} ${view.round}`);
  const game = tableFor(before, decision.seat, String(random()));
  plans.set(key, (plan = planDials(before, new Situation(before, { ...decision, id: '' }, ''), game, side, random)));
  return plan;
}

function chooseDial(sight: Sight, { decision }: Situation, salt: string): Answer | undefined {
  const side = sight.seats[decision.seat]?.side;
  const whole = planFor(sight, decision, salt, (ship) => ship.side !== side);
  // A team-mate, or the player before the bot, may have set dials of their own.
  const isFollowed = sight.view.ships.every(
    ({ id, side: owner, dial }) => owner !== side || !dial.maneuver || dial.maneuver === whole.dials.get(id),
  );
  const { dials } = isFollowed ? whole : planFor(sight, decision, salt, () => true);
  const option = decision.options.find(({ id }) => id === dials.get(decision.ship ?? ''));
  return option && { option };
}

/** Ships that can boost or roll want to move last, and the others want to be in their way. */
function chooseInitiative({ view, side, decision }: Situation): Answer | undefined {
  const canDodge = (ship: ShipView): boolean =>
    typeOf(ship)?.actions.some((action) => action === 'boost' || action === 'barrel-roll') === true && ship.skill > 4;
  const lead = sum(view.ships.map((ship) => (ship.side === side ? ship.points * (canDodge(ship) ? 2 : -1) : 0)));
  const option = decision.options.find(({ id }) => (id === side) === lead <= 0);
  return option && { option };
}

/** The options that a look ahead could tell apart. Set-up, orders and what a mission hints at are left to the standard bot. */
function worthTrying(situation: Situation, rated: Rated[]): Rated[] {
  const { decision, view } = situation;
  const { kind, options } = decision;
  if (view.phase === 'setup' || view.phase === 'planning' || kind === 'place' || kind === 'order') return [];
  const hinted = rated.filter(({ option }) => preference(situation, option));
  if (hinted.some(({ worth }) => worth > 0)) return [];
  const open = rated.filter((pick) => !hinted.includes(pick) && pick.option.purpose !== 'mute');
  const usual = best(open)?.option;
  const unit = situation.unit(decision.ship);
  const hasCard = options.some(({ source }) => source);
  if (kind === 'action') {
    const isFarOff = unit && situation.enemiesOf(unit).every((enemy) => gapOf(unit, enemy) > NEAR);
    return isFarOff && !hasCard ? [] : open.filter(({ option }) => option.id !== 'pass' || option === usual);
  }
  if (kind === 'attack') return open.filter(({ option }) => option.id !== 'pass' || option === usual);
  if (kind !== 'modify-dice') return open;
  // Tokens and free cards are used as a matter of course. What is left is whether a card is worth its price.
  if (usual?.id === 'pass') return open.filter(({ option }) => option === usual || option.source);
  const isDear = usual?.costs?.some((price) => !['focus', 'evade', 'target-lock'].includes(price));
  return isDear ? open : [];
}

/** The hard bot's answer. It works from the sight alone, in games that it has rebuilt from it. */
export function chooseHard(sight: Sight, situation: Situation, salt: string): Answer | undefined {
  const { decision } = situation;
  if (decision.question === 'choose-initiative') return chooseInitiative(situation);
  const dial = decision.kind === 'dial' ? chooseDial(sight, situation, salt) : undefined;
  if (dial) return dial;
  const rated = withoutPauses(rateOptions(situation));
  const tried = worthTrying(situation, rated);
  if (tried.length < 2) return best(rated);
  const random = randomFrom(`${salt} ${decision.id}`);
  const { game, isPlayable } = rebuild(sight, decision.seat, String(random()));
  if (!isPlayable) return best(rated);
  return new LookAhead(sight, situation, game, sight.seats[decision.seat]?.side ?? '', random).choose(tried);
}
