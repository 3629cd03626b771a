import { Removals } from '../matches/removals.js';
import { StartupError } from '../platform/startup-error.js';
import { PlayersService } from '../players/players.service.js';
import { withApplication } from './application.js';
import { readArguments, usageError } from './arguments.js';
import { WHICH_DATABASE } from './database.js';

export const USAGE = `Usage: xwing-referee remove-player <name or id>

Shuts a player out for good. Their tokens, password and saved squads are deleted, their open matches
cancelled and their running ones conceded. Finished matches stay, with "Removed player" for their name.
${WHICH_DATABASE}`;

export async function run(args: string[]): Promise<void> {
  const [wanted, ...others] = readArguments('remove-player', {}, args).positionals;
  if (wanted === undefined || others.length > 0)
    throw usageError('remove-player', 'remove-player takes one name or id');
  await withApplication(async (application) => {
    const players = application.get(PlayersService);
    const player = await players.findByIdOrName(wanted);
    if (!player) throw new StartupError(`There is no player ${JSON.stringify(wanted)}.`);
    const ended = await application.get(Removals).removePlayer(player);
    console.log(`Removed ${JSON.stringify(player.name)} (${player.id}). Matches cancelled or conceded: ${ended}.`);
  });
}
