import { writeFile } from 'node:fs/promises';
import { botCommand, missionView, type Referee, type Setup, sightOf } from '../../engine/index.js';
import { drawBoard } from '../../matches/picture/board.js';
import { messageOf, StartupError } from '../../platform/startup-error.js';

/** Draws the table as bots have set it up, with every zone. */
export async function drawSetUp(referee: Referee, setup: Setup, file: string): Promise<void> {
  const { game } = referee.start(setup);
  while (game.state.phase === 'setup' && !game.state.result) {
    const [seat = 0] = game.waitingFor();
    const sight = sightOf(game, seat);
    for (const decision of sight.view.pending.slice(0, 1)) game.apply(botCommand(sight, decision, setup.seed), [seat]);
  }
  const seats = setup.seats.map((side) => ({ side, player: null, controller: 'bot' as const }));
  const table = { ...game.view([]), phase: 'setup', status: 'active', version: 0, sandbox: false, seats } as const;
  await writeFile(file, drawBoard(table, missionView(game.mission))).catch((error: unknown) => {
    throw new StartupError(`Cannot write ${file}: ${messageOf(error)}`);
  });
}
