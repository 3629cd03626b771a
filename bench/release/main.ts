// Today's code against release 1 and the peer, in alternate rounds: npm run bench -- release [engine] [service] [cost] [start]
import { resolve } from 'node:path';
import { contest, ours, pairOff, peer, warmedUp } from '../peer/contest.js';
import { release1 } from '../support/release-1.js';
import { describeMachine, Stage } from '../support/stage.js';
import { compareEngines } from './engines.js';
import { startsOf } from './starts.js';

const WATCHED_MATCHES = 8;

type Ratios = [measure: string, ratio: number][];

const mainOfRelease1 = (): string => resolve(release1(), 'dist/cli/main.js');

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
    const old = await stage.service(await stage.database(), 'on', mainOfRelease1());
    const [full, released, theirs, patches] = await contest([
      await warmedUp(await ours('xwing-referee', url)),
      await warmedUp(await ours('release 1', old)),
      await peer(stage, database),
      await ours('with patches', url, { state: 'patch' }),
    ]);
    if (!full || !released || !theirs || !patches) throw new Error('A score is missing.');
    return [
      ['Durable commands a second, against boardgame.io', full.perSecond / theirs.perSecond],
      ['The same with patches', patches.perSecond / theirs.perSecond],
      ['The same for release 1', released.perSecond / theirs.perSecond],
    ];
  });

const cost = (): Promise<Ratios> =>
  Stage.run(async (stage) => {
    const url = await stage.service(await stage.database(), 'off');
    const old = await stage.service(await stage.database(), 'off', mainOfRelease1());
    const today = await pairOff(
      await warmedUp(await ours('xwing-referee', url)),
      await warmedUp(await ours('release 1', old)),
    );
    const watched = await pairOff(
      await ours('50 spectators', url, { spectators: 50 }, WATCHED_MATCHES),
      await ours('no spectators', url, {}, WATCHED_MATCHES),
    );
    return [
      ['Durable commands a second, against release 1', today.perSecond],
      ["The server's processor time for a command, against release 1", today.microseconds],
      ['That time with 50 spectators, against none', watched.microseconds],
    ];
  });

async function start(): Promise<Ratios> {
  const [now, then] = [await startsOf('xwing-referee', '.'), await startsOf('release 1', release1())];
  return [
    ['The time to start with the embedded database, against release 1', now.seconds / then.seconds],
    ['Its memory when idle', now.megabytes / then.megabytes],
  ];
}

const PARTS = new Map(Object.entries({ engine, service, cost, start }));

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
