import { Inject, Injectable } from '@nestjs/common';
import { botCommandInSteps, type Command, type Decision, seedHash } from '../../engine/index.js';
import { isDatabaseAway, LOG, type Log, nextTurn } from '../../platform/index.js';
import * as changes from '../model/changes.js';
import type { MatchVersion } from '../model/match-version.js';
import { isOvertaken, isTemporary } from '../model/refusal.js';
import { Pipeline } from '../pipeline.js';

type Send = (command: Command) => Promise<unknown>;

/** Answers for a seat with ordinary commands, from that seat's view. */
@Injectable()
export class BotPlayer {
  constructor(
    private readonly pipeline: Pipeline,
    @Inject(LOG) private readonly log: Log,
  ) {}

  /** Plays a seat that is the bot's own. */
  move(match: MatchVersion, seat: number): Promise<void> {
    return this.answer(match, seat, (command) =>
      this.pipeline.change(match.id, { type: 'command', playerId: null, request: command }, (current, now) =>
        changes.command(current, command, [seat], now, 'bot'),
      ),
    );
  }

  /** Answers a decision, by default the seat's first. If the bot fails, the default is sent, so that the match goes on. */
  async answer(match: MatchVersion, seat: number, send: Send, asked?: Decision): Promise<void> {
    await nextTurn();
    const view = match.gameFor([seat]);
    const decision = asked ?? view.pending[0];
    if (!decision) throw new Error(`Seat ${seat} is awaited, and has nothing to decide.`);
    const { mission, options, seed } = match.lobby;
    // An opponent cannot work this out to replay the bot's choices, and it tells the bot nothing of the dice.
    const salt = seedHash(`${seed}:bot`);
    try {
      await send(
        await this.think(
          botCommandInSteps({ rulebook: match.referee.rulebook, mission, options, view }, decision, salt),
        ),
      );
    } catch (err) {
      if (isOvertaken(err) || isTemporary(err) || isDatabaseAway(err)) throw err;
      this.log.error({ err, matchId: match.id, version: match.version, seat }, 'the bot failed');
      await send({ decision: decision.id, option: decision.default });
    }
  }

  private async think(steps: Generator<void, Command>): Promise<Command> {
    for (;;) {
      await nextTurn();
      const { done, value } = steps.next();
      if (!done) continue;
      await nextTurn();
      return value;
    }
  }
}
