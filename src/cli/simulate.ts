import { referee as standard } from '../engine/index.js';
import { playGames } from './simulation/jobs.js';
import { drawSetUp } from './simulation/picture.js';
import { progressBar } from './simulation/progress.js';
import { report } from './simulation/report.js';
import { DEFAULT_GAMES, MOST_GAMES, readRequest } from './simulation/request.js';
import { summarise } from './simulation/summary.js';

export const USAGE = `Usage: xwing-referee simulate <mission or scenario.json> [options]

Plays a mission bot against bot, with no server, and prints how each side did.
A scenario's file is checked first, and all its faults are listed.

Options:
  --squad SIDE=FILE    XWS or a pasted list for a side. Repeat it where a side builds several
  --force SIDE=FILE    A whole force as the API takes it, for roles and marks: {"variant", "squads"}
  --variant SIDE=ID    One of the side's variants
  --option NAME=VALUE  A mission option, such as maxRounds=20 or turret={"hull":2}
  --seats SIDE=N       How many seats a side has. 0 leaves an optional side out
  --level SIDE=LEVEL   How well a side's bot plays: easy, standard or hard (standard)
  --bot SIDE=FILE      A module of your own plays the side: (view, decision) => command
  --jobs [N]           Play N games at once, or one on every core. The results are the same (1)
  --svg FILE           Draw the first game's set-up. Without --games, none is played
  --games N            How many games to play, up to ${MOST_GAMES} (${DEFAULT_GAMES})
  --seed TEXT          The same seed gives the same games (a random one, which is printed)
  --json               Print the results as JSON

A side that is given nothing flies its ready force.

Example:
  xwing-referee simulate dogfight --squad red=wedge.json --squad blue=swarm.json --games 200`;

export async function run(args: string[]): Promise<void> {
  const { referee, setup, sides, games, jobs, players, json, svg } = await readRequest(args);
  if (svg !== undefined) await drawSetUp(referee, { ...setup, seed: `${setup.seed}:1` }, svg);
  if (games === 0) return;
  const progress = progressBar(games, process.stderr);
  const scenario = referee === standard ? undefined : referee.mission(setup.mission).document;
  const show = (done: number): void => progress.show(done);
  const records = await playGames({ setup, scenario, players }, games, jobs, show).finally(() => progress.clear());
  const summary = summarise(setup, sides, records);
  console.log(json ? JSON.stringify(summary, null, 2) : report(summary));
}
