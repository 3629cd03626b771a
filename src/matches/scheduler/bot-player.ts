import { Inject, Injectable } from '@nestjs/common';
import {
  botCommandInSteps,
  type BotLevel,
  type Command,
  type Decision,
  seedHash,
  type Sight,
  sightOf,
} from '../../engine/index.js';
import { isDatabaseAway, LOG, type Log, nextTurn } from '../../platform/index.js';
import * as changes from '../model/changes.js';
import type { MatchVersion } from '../model/match-version.js';
import { isOvertaken, isTemporary } from '../model/refusal.js';
import { Pipeline } from '../pipeline.js';
import { BotThreads } from './bot-threads.js';

type Send = (command: Command) => Promise<unknown>;

/** Answers for a seat with ordinary commands, from that seat's view. */
@Injectable()
export class BotPlayer {
  constructor(
    private readonly pipeline: Pipeline,
    private readonly threads: BotThreads,
    @Inject(LOG) private readonly log: Log,
  ) {}

  /** Plays a seat that is the bot's own. */
  move(match: MatchVersion, seat: number): Promise<void> {
    const send: Send = (command) =>
      this.pipeline.change(match.id, { type: 'command', playerId: null, request: command }, (current, now) =>
        changes.command(current, command, [seat], now, 'bot'),
      );
    return this.answer(match, seat, send, undefined, match.lobby.seats[seat]?.level);
  }

  /** Answers a decision, by default the seat's first. If the bot fails, the default is sent, so that the match goes on. */
  async answer(match: MatchVersion, seat: number, send: Send, asked?: Decision, level?: BotLevel): Promise<void> {
    await nextTurn();
    const sight = sightOf(changes.gameOf(match), seat);
    const decision = asked ?? sight.view.pending[0];
    if (!decision) throw new Error(`Seat ${seat} is awaited, and has nothing to decide.`);
    try {
      await send(await this.think(match, sight, decision, level));
    } catch (err) {
      if (isOvertaken(err) || isTemporary(err) || isDatabaseAway(err)) throw err;
      this.log.error({ err, matchId: match.id, version: match.version, seat }, 'the bot failed');
      await send({ decision: decision.id, option: decision.default });
    }
  }

  private async think(match: MatchVersion, sight: Sight, decision: Decision, level?: BotLevel): Promise<Command> {
    const { seed, takenBack } = match.lobby;
    // An opponent cannot work this out to replay the bot's choices, and it tells the bot nothing of the dice. It changes
    // with a take-back, since the dials that were taken back have been seen.
    const salt = seedHash(`${seed}:bot${takenBack || ''}`);
    if (level === 'hard') {
      const { rulebook, ...seen } = sight;
      const task = { sight: seen, scenario: changes.gameOf(match).mission.document, decision, salt };
      const command = await this.threads.think(match.id, task).catch((err: unknown) => {
        this.log.error({ err, matchId: match.id, version: match.version }, 'the hard bot failed');
      });
      await nextTurn();
      if (command) return command;
    }
    const steps = botCommandInSteps(sight, decision, salt, level === 'easy' ? level : 'standard');
    for (;;) {
      await nextTurn();
      const { done, value } = steps.next();
      if (!done) continue;
      await nextTurn();
      return value;
    }
  }
}
