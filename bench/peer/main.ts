// The service beside boardgame.io with bgio-postgres, on one database, in alternate rounds: npm run bench:peer
import { describeMachine, Stage } from '../support/stage.js';
import { contest, ours, peer, warmedUp } from './contest.js';

console.log(await describeMachine());
const [own, theirs] = await Stage.run(async (stage) => {
  const database = await stage.database();
  const service = await warmedUp(await ours('xwing-referee', await stage.service(database, 'on')));
  return contest([service, await peer(stage, database)]);
});
console.log(`ratio: ${((own?.perSecond ?? NaN) / (theirs?.perSecond ?? NaN)).toFixed(2)}`);
