// The thread on which hard bots think. It is sent one seat's view, and nothing else of a match.
import { LRUCache } from 'lru-cache';
import { constants, getPriority, setPriority } from 'node:os';
import { parentPort } from 'node:worker_threads';
import {
  botCommand,
  compileScenario,
  type Decision,
  type Referee,
  referee,
  type Scenario,
  type Sight,
} from '../../engine/index.js';

export interface BotTask {
  sight: Omit<Sight, 'rulebook'>;
  /** The document of a mission that was made from one. */
  scenario: unknown;
  decision: Decision;
  salt: string;
}

/** Players' commands come first, three to one. At the lowest priority, a busy machine would leave the bot no time at all. */
const NICER_BY = 5;
// Only on Linux has a thread a priority of its own.
if (process.platform === 'linux') setPriority(Math.min(getPriority() + NICER_BY, constants.priority.PRIORITY_LOW));

const uploads = new LRUCache<string, Referee>({ max: 25 });

function refereeFor({ sight: { mission }, scenario }: BotTask): Referee {
  if (referee.findMission(mission)) return referee;
  const judge = uploads.get(mission) ?? referee.withMission(compileScenario(scenario as Scenario, mission));
  uploads.set(mission, judge);
  return judge;
}

parentPort?.on('message', (task: BotTask) => {
  const sight = { ...task.sight, rulebook: refereeFor(task).rulebook };
  parentPort?.postMessage(botCommand(sight, task.decision, task.salt, 'hard'));
});
