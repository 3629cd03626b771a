// How a document's match ends.
import { type Flow, type Game, type Result, type SideId, step, timing } from '../../core/index.js';
import { destroySide, endMatch, type Objective, type Progress, sidesPlaying } from '../../play/index.js';
import { addToTally, always, ENDING_TEXT, isFireUnanswered, judge } from '../kit/index.js';
import type { Mission, SpecialRule } from '../mission.js';
import { isMet, progressOf } from './conditions.js';
import { contendersIn, isOut, outTally } from './contenders.js';
import type * as Format from './format/index.js';
import { readGame } from './game-reading.js';
import { beforePlay } from './reading.js';
import { inWords, type Script } from './script.js';
import { mostSeats } from './seats.js';
import { spend } from './work.js';

const LAST_STANDING: Format.Objective = {
  text: 'Destroy every rival ship.',
  if: { destroyed: 'rivals' },
  checked: 'round-end',
};

export const objectivesIn = ({ objectives }: Format.Scenario): Record<string, Format.Objective> =>
  objectives ?? { 'last-standing': LAST_STANDING };

export function endOf({
  end,
  objectives,
}: Format.Scenario): Format.End & Required<Pick<Format.End, 'winner' | 'score'>> {
  const score: Format.Amount = objectives ? 'score' : { sum: ['score', 'points-destroyed'] };
  return { winner: objectives ? 'nobody' : 'highest-score', score, ...end };
}

/** One side's objective. */
export type Goal = Objective & Required<Pick<Format.Objective, 'result' | 'checked'>> & { condition: Format.Condition };

export function goalsOf(script: Script): Goal[] {
  const everyone = beforePlay(script, { seats: mostSeats(script.scenario) });
  return Object.entries(objectivesIn(script.scenario)).flatMap(([name, objective]) => {
    const { text, if: condition, result = 'win', checked = 'always' } = objective;
    const sides = everyone.sides(objective.side ?? 'all-sides');
    return sides.map((side) => ({
      ...{ side, text, condition, result, checked },
      id: sides.length > 1 && result !== 'draw' ? `${side}-${name}` : name,
      atOnce: checked === 'at-once',
      progress: (game) => progressOf(readGame(script, game, { side }), condition),
    }));
  });
}

function endInWords({ text, rounds, winner, if: early }: ReturnType<typeof endOf>): string {
  const when = `the last round${rounds ? `, which is round ${rounds} unless the match says otherwise` : ''}`;
  const verdict =
    winner === 'nobody'
      ? 'it is a draw'
      : winner === 'highest-score'
        ? 'the highest score wins, and a tie is a draw'
        : `${inWords(winner)} wins`;
  return (
    text ?? `If no objective has ended the match by the end of ${when}${early ? ', or it ends early' : ''}, ${verdict}.`
  );
}

export class Ending {
  private readonly goals: Goal[];
  private readonly end: ReturnType<typeof endOf>;
  private readonly conclude;

  constructor(private readonly script: Script) {
    this.goals = goalsOf(script);
    this.end = endOf(script.scenario);
    this.conclude = step<{ reason: string }>(`${script.id}:conclude`, {
      'last-rules': () => timing('gameEnds', {}),
      objectives: (game) => this.check(game, ['always', 'at-once', 'game-end']),
      winner: (game, { reason }) => this.nameWinner(game, reason),
    });
  }

  /** A draw is nobody's objective, so it is shown as a rule. */
  get shown(): Pick<Mission, 'objectives' | 'rules' | 'scoreConcession'> {
    const { scenario } = this.script;
    const draws = Object.entries(objectivesIn(scenario)).filter(([, { result }]) => result === 'draw');
    const startsRounds = Object.values(scenario.rules ?? {}).some(
      (rule) => 'when' in rule && rule.when === 'round-starts',
    );
    const settled = always(({ game }) => this.settle(game));
    const ending: SpecialRule = {
      text: scenario.objectives && !scenario.end ? ENDING_TEXT : endInWords(this.end),
      hooks: {
        uses: [this.conclude],
        settled,
        ...(startsRounds && { startOfPlanning: settled }),
        roundOver: always(({ game }) => this.settle(game, true)),
      },
    };
    return {
      objectives: [...this.goals.filter(({ result }) => result !== 'draw'), ...this.standings()],
      rules: { ...Object.fromEntries(draws.map(([name, { text }]) => [`draw:${name}`, { text }])), ending },
      scoreConcession: (game) => this.scores(game),
    };
  }

  private scoreOf(game: Game, side: SideId): number {
    return readGame(this.script, game, { side }).number(this.end.score);
  }

  private scores(game: Game): Pick<Result, 'score'> {
    if (this.end.winner !== 'highest-score') return {};
    return { score: Object.fromEntries(game.state.sides.map(({ id }) => [id, this.scoreOf(game, id)])) };
  }

  private details(game: Game): Pick<Result, 'score' | 'bonuses'> {
    const bonuses = this.goals.filter(({ result, side }) => result === 'bonus' && game.sideOrder.includes(side));
    const earned = bonuses.filter(({ progress }) => isMet(progress(game))).map(({ id }) => id);
    return { ...this.scores(game), ...(bonuses.length > 0 && { bonuses: earned }) };
  }

  /** The way to win when the last round ends, as objectives that only show progress. */
  private standings(): Objective[] {
    const { winner } = this.end;
    const lead = (game: Game, side: SideId): Progress => ({
      done: this.scoreOf(game, side),
      needed:
        Math.max(...game.sideOrder.filter((other) => other !== side).map((other) => this.scoreOf(game, other))) + 1,
    });
    if (winner === 'highest-score') {
      const text = 'Have the highest score when the match ends.';
      return Object.keys(this.script.scenario.sides).map((side) => ({
        id: `${side}-highest-score`,
        side,
        text,
        progress: (game) => lead(game, side),
      }));
    }
    const progress = ({ state }: Game): Progress => ({
      done:
        state.result?.objective === `${winner}-holds-out`
          ? Number(state.options.maxRounds)
          : Math.max(0, state.round - 1),
      needed: Number(state.options.maxRounds),
    });
    return winner === 'nobody'
      ? []
      : [{ id: `${winner}-holds-out`, side: winner, text: 'Hold out until the match ends.', progress }];
  }

  /** Wins come before draws, and draws before sides drop out. */
  private check(game: Game, moments: Goal['checked'][]): Flow {
    const contenders = contendersIn(game);
    const due = this.goals.filter(({ checked, side }) => moments.includes(checked) && contenders.includes(side));
    const details = (): Partial<Result> => this.details(game);
    judge(game, { objectives: due.filter(({ result }) => result === 'win'), isOut, details });
    if (game.state.result) return null;
    const met = (result: Goal['result']): Goal[] =>
      due.filter(
        (goal) => goal.result === result && (goal.atOnce || !isFireUnanswered(game)) && isMet(goal.progress(game)),
      );
    const [draw] = met('draw');
    if (draw) {
      endMatch(
        game,
        { winners: [], reason: 'objective', objective: draw.id, explanation: draw.text, ...details() },
        contenders,
      );
      return;
    }
    const lost = met('lose');
    const left = contenders.filter((side) => !lost.some((goal) => goal.side === side));
    if (left.length < 2 && (lost[0] || contenders.length < sidesPlaying(game).length)) {
      endMatch(
        game,
        { winners: left, reason: 'objective', ...(lost[0] && { objective: lost[0].id }), ...details() },
        contenders,
      );
      return;
    }
    return contenders
      .filter((side) => !left.includes(side))
      .map((side) => {
        addToTally(game, outTally(side));
        return destroySide({ side });
      });
  }

  private settle(game: Game, isRoundOver = false): Flow {
    const { state } = game;
    if (state.phase === 'setup' || !spend(this.script, game, 150)) return null;
    const eliminations = this.check(game, isRoundOver ? ['always', 'at-once', 'round-end'] : ['always', 'at-once']);
    if (state.result || state.notes.concluding) return eliminations;
    const isLast = isRoundOver && state.round >= Number(state.options.maxRounds);
    const early = this.end.if;
    if (!isLast && (early === undefined || isFireUnanswered(game) || !readGame(this.script, game).holds(early)))
      return eliminations;
    state.notes.concluding = true;
    return [eliminations, this.conclude({ reason: isLast ? 'round-limit' : 'early-end' })];
  }

  private nameWinner(game: Game, reason: string): undefined {
    const { winner } = this.end;
    const contenders = contendersIn(game);
    const details = this.details(game);
    const best = Math.max(...contenders.map((side) => details.score?.[side] ?? 0));
    const leaders = contenders.filter((side) =>
      winner === 'highest-score' ? details.score?.[side] === best : side === winner,
    );
    const [leader, rival] = leaders;
    if (leader === undefined || rival !== undefined) {
      endMatch(game, { winners: [], reason, ...details }, rival === undefined ? contenders : leaders);
      return;
    }
    const objective = `${leader}-${winner === 'highest-score' ? winner : 'holds-out'}`;
    endMatch(game, { winners: leaders, reason, objective, ...details });
  }
}
