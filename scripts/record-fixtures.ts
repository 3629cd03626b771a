// Records a database in today's stored format, with what the API said of it, for later releases to open:
// npm run fixtures -- NAME. It needs pg_dump. A fixture that has been released is never recorded again.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { Stage } from '../bench/support/stage.js';
import { call } from '../bench/support/table.js';
import { TOURNAMENT_SQUADS } from '../bench/tournament-squads.js';
import type { CommandResult, Match } from '../src/matches/view/matches.responses.js';
import { packageFile } from '../src/platform/package.js';

const PASSWORD = 'stay on target';
const name = process.argv[2] ?? '';
if (!/^[a-z\d-]+$/.test(name)) throw new Error('Usage: npm run fixtures -- NAME, such as format-2');

const ACE = {
  faction: 'rebel',
  pilots: [
    {
      name: 'redsquadronveteran',
      ship: 't70xwing',
      upgrades: { ept: ['pushthelimit'], amd: ['r2f2'], mod: ['experimentalinterface'] },
    },
  ],
};
const TIE = { faction: 'imperial', pilots: [{ name: 'academypilot', ship: 'tiefighter' }] };

const facing = (phase: string, gap: number): object => ({
  seed: 'fixture',
  phase,
  initiative: 'red',
  ships: [
    { id: 'red-1', pose: { x: 450, y: 200, heading: 0 }, tokens: phase === 'combat' ? { focus: 1 } : {} },
    { id: 'blue-1', pose: { x: 450, y: 200 + gap, heading: 180 } },
  ],
  dice: ['focus', 'hit', 'blank'],
});

const { dump, answers } = await Stage.run(async (stage) => {
  const database = await stage.database();
  const api = `${await stage.service(database, 'off')}/v1`;
  const signUp = async (name: string): Promise<string> =>
    (await call<{ token: string }>(`${api}/players`, undefined, { name, password: PASSWORD })).token;
  const tokens = [await signUp('Red Five'), await signUp('Black Two')] as const;
  const [red, blue] = tokens;
  const read = (id: string, token: string): Promise<Match> => call(`${api}/matches/${id}`, token);

  const start = async (mission: string, sides: string[], squads: object[], fields: object): Promise<string> => {
    const seats = sides.map((side, seat) =>
      seat === 0 ? { side, controller: 'me', squad: squads[0] } : { side, controller: 'open' },
    );
    const { id, inviteCode } = await call<Match>(`${api}/matches`, red, { mission, seats, ...fields });
    await call(`${api}/matches/${id}/join`, blue, { squad: squads[1], inviteCode });
    return id;
  };
  /** Plays defaults, and each of `options` in turn as it is offered, until all are played and `done` holds. */
  const play = async (id: string, options: string[], done: (match: Match) => boolean = () => true): Promise<string> => {
    for (let match = await read(id, red); options.length > 0 || !done(match);) {
      const token = tokens[match.waitingFor[0] ?? 0] ?? red;
      const [decision] = (await read(id, token)).pending;
      if (!decision) throw new Error(`The match ended before ${options.join(', ') || 'its time'}.`);
      const option = decision.options.some(({ id }) => id === options[0]) ? options.shift() : decision.default;
      match = (
        await call<Required<CommandResult>>(`${api}/matches/${id}/commands`, token, { decision: decision.id, option })
      ).match;
    }
    return id;
  };
  const duel = (sandbox: object, fields = {}): Promise<string> =>
    start('dogfight', ['red', 'blue'], [ACE, TIE], { sandbox, options: { maxRounds: 3 }, ...fields });
  const mission = (id: string, maxRounds: number): Promise<string> =>
    start(id, ['rebel', 'imperial'], [], { options: { maxRounds } });

  for (const squad of [ACE, ...TOURNAMENT_SQUADS.slice(0, 2)]) await call(`${api}/squads`, red, squad);
  await call(`${api}/squads?draft=true`, red, { ...ACE, pilots: [...ACE.pilots, ...TIE.pilots] });

  const bots = ['red', 'blue'].map((side, seat) => ({ side, controller: 'bot', squad: TOURNAMENT_SQUADS[seat] }));
  const { id: botMatch } = await call<Match>(`${api}/matches`, red, { mission: 'dogfight', seats: bots });
  const matches = {
    'finished by bots': botMatch,
    'finished by people': await play(await mission('political-escort', 2), [], ({ status }) => status === 'finished'),
    'in planning': await play(await duel(facing('planning', 500), { visibility: 'private' }), ['2-straight']),
    'in mid-attack': await play(await duel(facing('combat', 200)), ['primary:blue-1']),
    'inside a nested ability': await play(await duel(facing('planning', 380)), [
      'evade',
      'focus',
      'card:experimentalinterface',
      'card:pushthelimit',
    ]),
    'with a huge ship': await play(await mission('rendezvous', 2), [], ({ phase }) => phase === 'activation'),
    'in the trench run': await play(await mission('trench-run', 1), [], ({ phase }) => phase === 'activation'),
  };
  while ((await read(botMatch, red)).status !== 'finished') await sleep(200);

  const paths = ['players/me', 'players/me/stats', 'squads', 'matches?player=me', 'missions/political-escort/stats'];
  for (const id of Object.values(matches)) {
    paths.push(...['', '?version=1', '/updates?limit=200', '/stats'].map((rest) => `matches/${id}${rest}`));
  }
  const replies = [];
  for (const token of tokens)
    for (const path of paths) replies.push({ token, path, body: await call(`${api}/${path}`, token) });

  const options = ['--no-owner', '--no-privileges', '--column-inserts', database];
  // What is left out is for psql, or is a setting that older servers lack.
  const dump = execFileSync('pg_dump', options, { encoding: 'utf8', maxBuffer: 2 ** 28 }).replace(
    /^(\\|SET |SELECT pg_catalog|--).*\n/gm,
    '',
  );
  return { dump, answers: { password: PASSWORD, tokens, matches, replies } };
});

const folder = packageFile(`test/fixtures/stored/${name}`);
mkdirSync(folder, { recursive: true });
writeFileSync(`${folder}/database.sql.gz`, gzipSync(dump, { level: 9 }));
writeFileSync(`${folder}/answers.json.gz`, gzipSync(JSON.stringify(answers), { level: 9 }));
