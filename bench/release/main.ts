// Today's code against release 1 and the peer, in alternate rounds: npm run bench -- release [engine] [service] [start]
import { resolve } from 'node:path';
import { contest, ours, peer, warmedUp } from '../peer/contest.js';
import { release1 } from '../support/release-1.js';
import { describeMachine, Stage } from '../support/stage.js';
import { compareEngines } from './engines.js';
import { startsOf } from './starts.js';

const WATCHED_MATCHES = 8;

type Ratios = [measure: string, ratio: number][];

async function engine(): Promise<Ratios> {
  const { alone, ids, served } = await compareEngines(release1());
  return [
    ["The engine's speed alone, against release 1", alone],
    ['The same on ids alone, through the library', ids],
    ['The same with copying, the patch, views and events', served],
  ];
}

const service = (): Promise<Ratios> =>
  Stage.run(async (stage) => {
    const database = await stage.database();
    const url = await stage.service(database, 'on');
    const old = await stage.service(await stage.database(), 'on', resolve(release1(), 'dist/cli/main.js'));
    const unlimited = await stage.service(await stage.database(), 'off');
    const [full, released, theirs, patches] = await contest([
      await warmedUp(await ours('xwing-referee', url)),
      await warmedUp(await ours('release 1', old)),
      await peer(stage, database),
      await ours('with patches', url, { state: 'patch' }),
    ]);
    const [unwatched, watched] = await contest([
      await warmedUp(await ours('no spectators', unlimited, {}, WATCHED_MATCHES)),
      await ours('50 spectators', unlimited, { spectators: 50 }, WATCHED_MATCHES),
    ]);
    if (!full || !released || !theirs || !patches || !unwatched || !watched) throw new Error('A score is missing.');
    return [
      ['Durable commands a second, against boardgame.io', full.perSecond / theirs.perSecond],
      ['The same with patches', patches.perSecond / theirs.perSecond],
      ['The same for release 1', released.perSecond / theirs.perSecond],
      ["The server's processor time for a command, against release 1", full.microseconds / released.microseconds],
      ['That time with 50 spectators, against none', watched.microseconds / unwatched.microseconds],
    ];
  });

async function start(): Promise<Ratios> {
  const [now, then] = [await startsOf('xwing-referee', '.'), await startsOf('release 1', release1())];
  return [
    ['The time to start with the embedded database, against release 1', now.seconds / then.seconds],
    ['Its memory when idle', now.megabytes / then.megabytes],
  ];
}

const PARTS = new Map(Object.entries({ engine, service, start }));

const names = process.argv.length > 2 ? process.argv.slice(2) : [...PARTS.keys()];
const chosen = names.map((name) => {
  const part = PARTS.get(name);
  if (!part) throw new Error(`There is no part "${name}"; there are ${[...PARTS.keys()].join(', ')}.`);
  return part;
});
console.log(await describeMachine());
const ratios: Ratios = [];
for (const part of chosen) ratios.push(...(await part()));
for (const [measure, ratio] of ratios) console.log(`${ratio.toFixed(2)}x  ${measure}`);
