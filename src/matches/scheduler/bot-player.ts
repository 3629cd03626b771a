import { Inject, Injectable } from '@nestjs/common';
import { botCommandInSteps, type Command, seedHash } from '../../engine/index.js';
import { isDatabaseAway, LOG, type Log, nextTurn } from '../../platform/index.js';
import * as changes from '../model/changes.js';
import type { MatchVersion } from '../model/match-version.js';
import { isOvertaken, isTemporary } from '../model/refusal.js';
import { Pipeline } from '../pipeline.js';

/** Plays a bot's seat with ordinary commands, from that seat's view. */
@Injectable()
export class BotPlayer {
  constructor(
    private readonly pipeline: Pipeline,
    @Inject(LOG) private readonly log: Log,
  ) {}

  /** Answers the seat's first decision. If the bot fails, the default is played, so that the match goes on. */
  async move(match: MatchVersion, seat: number): Promise<void> {
    await nextTurn();
    const view = match.gameFor([seat]);
    const [decision] = view.pending;
    if (!decision) throw new Error(`Seat ${seat} is awaited, and has nothing to decide.`);
    const { mission, options, seed } = match.lobby;
    // An opponent cannot work this out to replay the bot's choices, and it tells the bot nothing of the dice.
    const salt = seedHash(`${seed}:bot`);
    try {
      await this.send(
        match,
        seat,
        await this.think(
          botCommandInSteps({ rulebook: match.referee.rulebook, mission, options, view }, decision, salt),
        ),
      );
    } catch (err) {
      if (isOvertaken(err) || isTemporary(err) || isDatabaseAway(err)) throw err;
      this.log.error({ err, matchId: match.id, version: match.version, seat }, 'the bot failed');
      await this.send(match, seat, { decision: decision.id, option: decision.default });
    }
  }

  private async think(steps: Generator<void, Command>): Promise<Command> {
    for (;;) {
      await nextTurn();
      const { done, value } = steps.next();
      if (done) return value;
    }
  }

  private async send({ id }: MatchVersion, seat: number, command: Command): Promise<void> {
    await nextTurn();
    await this.pipeline.change(id, { type: 'command', playerId: null, request: command }, (match, now) =>
      changes.command(match, command, [seat], now, 'bot'),
    );
  }
}
