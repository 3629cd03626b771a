import type { Mission } from '../mission.js';
import { builtInScenario } from '../scenario/compile.js';
import ambush from './ambush.json' with { type: 'json' };
import asteroidRun from './asteroid-run.json' with { type: 'json' };
import { bountyHunt } from './bounty-hunt.js';
import { cuttingTheCord } from './cutting-the-cord.js';
import { darkWhispers } from './dark-whispers.js';
import { denOfThieves } from './den-of-thieves.js';
import { getInGetOut } from './get-in-get-out.js';
import { huntingTheHunter } from './hunting-the-hunter.js';
import { interdiction } from './interdiction.js';
import { jumpToSubspace } from './jump-to-subspace.js';
import { payback } from './payback.js';
import politicalEscort from './political-escort.json' with { type: 'json' };
import preystalker from './preystalker.json' with { type: 'json' };
import { pursuit } from './pursuit.js';
import raid from './raid.json' with { type: 'json' };
import { rendezvous } from './rendezvous.js';
import rescue from './rescue.json' with { type: 'json' };
import { sabotage } from './sabotage.js';
import { undeniableAssets } from './undeniable-assets.js';

/** In the order of their numbers. */
export const OFFICIAL_MISSIONS: Mission[] = [
  builtInScenario('political-escort', politicalEscort),
  builtInScenario('asteroid-run', asteroidRun),
  darkWhispers,
  denOfThieves,
  builtInScenario('preystalker', preystalker),
  undeniableAssets,
  cuttingTheCord,
  rendezvous,
  jumpToSubspace,
  getInGetOut,
  interdiction,
  bountyHunt,
  pursuit,
  huntingTheHunter,
  sabotage,
  payback,
  builtInScenario('ambush', ambush),
  builtInScenario('raid', raid),
  builtInScenario('rescue', rescue),
];
