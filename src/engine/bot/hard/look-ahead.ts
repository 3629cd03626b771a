// Tries each option in the real engine, as far as the end of the turn or the attack, and judges what comes of it.
import {
  answer,
  type Decision,
  decisionsFor,
  type DieResult,
  type Game,
  newChance,
  type Option,
} from '../../core/index.js';
import { withoutPauses } from '../../pausing.js';
import { activationPhase, combatPhase, endPhase, planningPhase, playRounds } from '../../play/index.js';
import type { Sight } from '../../rebuild/index.js';
import { placesOf } from '../flying.js';
import { type Answer, best, type Rated, Situation, sum } from '../situation.js';
import { commandFor, rateOptions } from '../standard.js';
import type { Random } from './chance.js';
import { Judge, sightIn } from './judge.js';
import { BUDGET, WORTHS } from './tuning.js';

interface Trial {
  worth: number;
  /** Whether dice had a part in it. */
  rolled: boolean;
}

const trialOf = ({ state }: Game, worth: number): Trial => ({ worth, rolled: state.chance.rolls > 0 });

/** Without these, play stops before another ship moves by a dial that is only a guess. */
const OUTER_STEPS = [
  playRounds({ from: 'planning' }),
  planningPhase({ confirmed: [] }),
  activationPhase({ asked: [] }),
  combatPhase({}),
  endPhase({}),
].map(({ step }) => step);

/** How often an option that leads to dice is tried. */
const ROLLS = 8;
/** The standard bot's choice stands unless another is better by this much, since no sketch sees everything. */
const BENEFIT_OF_DOUBT = 0.03;
/** A card that is free to use is used where it seems to make no difference. */
const CURIOSITY = 0.04;
/** More than any one shot takes. */
const SPARE_SHIELDS = 20;

/** The answers that an option stands for. */
function answersTo(option: Option): Answer[] {
  const { input, pose } = option;
  if (option.purpose === 'mute') return [];
  if (pose && input?.type === 'slide')
    return placesOf({ ...option, pose }).map((place) => ({ option, input: place.input }));
  if (input?.type === 'count' && input.max > input.min)
    return [input.min, input.max].map((count) => ({ option, input: count }));
  return [{ option }];
}

const meanOf = (values: readonly number[]): number => sum(values) / values.length;

export class LookAhead {
  private commandsLeft = BUDGET.commands;
  private readonly judge: Judge;
  private readonly seed: string;
  /** The answer that the latest search found best, which spares another for each roll of the dice. */
  private followUp?: { question: string; picked: Answer };

  constructor(
    private readonly sight: Sight,
    private readonly situation: Situation,
    private readonly game: Game,
    private readonly side: string,
    random: Random,
  ) {
    this.judge = new Judge(sight, situation, game, side, random);
    this.seed = String(random());
    game.state.stack = game.state.stack.filter(({ step }) => !OUTER_STEPS.includes(step));
  }

  /** `rated` is what the standard bot makes of the options. They are tried in its order, for as long as the budget lasts. */
  choose(rated: readonly Rated[]): Answer | undefined {
    const [usual, ...others] = rated.toSorted((a, b) => b.worth - a.worth);
    if (!usual) return undefined;
    const { decision } = this.situation;
    const isUsual = ({ option, input }: Answer): boolean => option === usual.option && input === usual.input;
    const rivals = [usual, ...others].flatMap(({ option }) => answersTo(option)).filter((other) => !isUsual(other));
    const toBeat = this.worthsOf(decision, usual);
    let [chosen, most]: [Answer, number] = [usual, BENEFIT_OF_DOUBT];
    for (const rival of rivals) {
      if (this.isSpent) break;
      const worths = this.worthsOf(decision, rival);
      const rolls = Math.max(worths.length, toBeat.length);
      const leads = Array.from(
        { length: rolls },
        (_, roll) => (worths[roll] ?? meanOf(worths)) - (toBeat[roll] ?? meanOf(toBeat)),
      );
      const mean = meanOf(leads);
      // A lead that the dice alone could explain is not believed.
      const error = Math.sqrt(meanOf(leads.map((lead) => (lead - mean) ** 2)) / Math.max(1, rolls - 1));
      const isNovel = rival.option.source && !rival.option.costs && usual.option.id === 'pass';
      const lead = mean - error + (isNovel ? CURIOSITY : 0);
      if (lead > most) [chosen, most] = [rival, lead];
    }
    return chosen;
  }

  private get isSpent(): boolean {
    return this.commandsLeft <= 0 || this.judge.pairsLeft <= 0;
  }

  /** One worth, or one for each roll of the dice. Every option meets the same dice. */
  private worthsOf(decision: Decision, picked: Answer): number[] {
    const isOpening = decision.kind === 'action' ? picked.option.source !== undefined : decision.kind !== 'modify-dice';
    const worths: number[] = [];
    for (let roll = 0; roll < ROLLS && (roll === 0 || !this.isSpent); roll++) {
      const game = this.game.copy();
      game.state.chance = newChance(`${this.seed} ${roll}`);
      if (isOpening && roll === 0) this.followUp = undefined;
      const { worth, rolled } = this.tryOut(game, decision, picked, isOpening && roll === 0 ? 'search' : 'recall');
      worths.push(worth);
      if (!rolled) break;
    }
    return worths;
  }

  /** Gives an answer and plays on, with the standard bot for both sides but for the bot's own next choice. */
  private tryOut(game: Game, first: Decision, picked: Answer, nextChoice?: 'search' | 'recall'): Trial {
    const { state } = game;
    const seats = [...state.seats.keys()];
    let [decision, way] = [first, nextChoice];
    let next: Answer | undefined = picked;
    for (;;) {
      if (next?.option.odds && decision.ship && !state.attack) return this.beforeShot(game, decision, next.option);
      answer(game, commandFor(decision, next), seats);
      // A line of play that has begun is finished, within reason.
      const [asked] = --this.commandsLeft < -BUDGET.commands ? [] : decisionsFor(game, seats);
      if (!asked) break;
      decision = asked;
      const isChoice = state.seats[decision.seat]?.side === this.side && decision.kind !== 'modify-dice';
      const how = isChoice && state.chance.rolls === 0 ? way : undefined;
      if (isChoice) way = undefined;
      if (how === 'search') return this.search(game, decision);
      next = (how && this.recalled(decision)) ?? this.usualAnswer(game, decision);
    }
    return trialOf(game, this.judge.worthOf(game));
  }

  private usualAnswer(game: Game, decision: Decision): Answer | undefined {
    return best(withoutPauses(rateOptions(new Situation(sightIn(game, this.sight, decision.seat), decision, ''))));
  }

  private recalled({ question, options }: Decision): Answer | undefined {
    const { followUp } = this;
    const isOpen = followUp?.question === question && options.some(({ id }) => id === followUp.picked.option.id);
    return isOpen ? followUp.picked : undefined;
  }

  /** A card that grants an action or a choice is worth the best that can be made of it. */
  private search(game: Game, decision: Decision): Trial {
    let top: Trial | undefined;
    for (const option of decision.options.filter(({ purpose }) => purpose !== 'mute')) {
      if (top && this.isSpent) break;
      const trial = this.tryOut(game.copy(), decision, { option });
      if (top && trial.worth <= top.worth) continue;
      top = trial;
      this.followUp = { question: decision.question, picked: { option } };
    }
    return top ?? trialOf(game, this.judge.worthOf(game));
  }

  /** A shot's damage is judged by its odds, which are exact, and not by a few rolls. */
  private beforeShot(game: Game, decision: Decision, option: Option): Trial {
    const { ship = '' } = decision;
    const { target = '', source, costs, odds } = option;
    // The shot that a card grants is besides the ship's own.
    const shot = { attacker: game.ship(ship).round.engaged ? ship : '', target, damage: odds?.expectedDamage ?? 0 };
    const plain = this.judge.worthOf(game, shot) - (costs?.includes('discard') ? WORTHS.ordnance : 0);
    const defender = game.ship(target);
    if (!source || defender.sections || defender.fixture) return trialOf(game, plain);
    const after = this.afterHarmlessHit(game, decision, option, target);
    // Damage that shields do not stop has been dealt already.
    const isDealt = after.ship(target).damage.length > defender.damage.length;
    const withEffect = this.judge.worthOf(after, isDealt ? { ...shot, damage: 0 } : shot);
    return trialOf(game, plain + (odds?.hitChance ?? 0) * (withEffect - plain));
  }

  /** The odds do not tell what a card's weapon does besides damage, so it is fired with dice that hit, at spare shields. */
  private afterHarmlessHit(before: Game, first: Decision, option: Option, target: string): Game {
    const game = before.copy();
    const { state } = game;
    const seats = [...state.seats.keys()];
    const dice = (count: number, result: DieResult): DieResult[] => Array.from({ length: count }, () => result);
    state.chance.nextDice = [...dice(option.attackDice ?? 0, 'hit'), ...dice(option.defenseDice ?? 0, 'blank')];
    const { shields, tokens } = before.ship(target);
    // With no focus or evade token, it can spend none, as in the sketch of any other shot.
    const { focus, evade, ...others } = tokens;
    game.alter(game.ship(target), { shields: shields + SPARE_SHIELDS, tokens: others });
    answer(game, commandFor(first, { option }), seats);
    while (state.attack && --this.commandsLeft >= -BUDGET.commands) {
      const [asked] = decisionsFor(game, seats);
      if (!asked) break;
      answer(game, commandFor(asked, this.usualAnswer(game, asked)), seats);
    }
    const ship = game.ship(target);
    game.alter(ship, { shields, tokens: { ...ship.tokens, ...(focus && { focus }), ...(evade && { evade }) } });
    return game;
  }
}
