// For each route and frame: the most that it accepts, and something just past that.
import { randomUUID } from 'node:crypto';
import { UPGRADES } from '../../src/engine/index.js';
import type { Match } from '../../src/matches/view/matches.responses.js';
import { Caller, type Reply } from './caller.js';
import {
  busyScenario,
  container,
  crowdedMatch,
  fleet,
  kWings,
  nonsense,
  obstacles,
  times,
  unknownFields,
} from './inputs.js';

type Attempt = () => Promise<Reply | Reply[]>;

/** Prepares what it needs, and returns the attempt that must succeed and the one that must be refused. */
export type Trial = (caller: Caller) => Promise<[Attempt, Attempt]> | [Attempt, Attempt];

const AT_ONCE = 20;
const TOO_LONG = `x=${'x'.repeat(20_000)}`;
const PASSWORD = '\u{1f680}'.repeat(256);

const atOnce =
  (count: number, attempt: (index: number) => Promise<Reply>): Attempt =>
  () =>
    Promise.all(times(count, attempt));

/** A route whose only input is its address. */
const reading =
  (path: string | ((caller: Caller) => Promise<string> | string), count = AT_ONCE): Trial =>
  async (caller) => {
    const address = typeof path === 'string' ? path : await path(caller);
    return [
      atOnce(count, () => caller.send('GET', address)),
      () => caller.send('GET', `${address}${address.includes('?') ? '&' : '?'}${TOO_LONG}`),
    ];
  };

const posting =
  (path: string, largest: unknown, tooLarge: unknown, count = 5): Trial =>
  (caller) => [
    atOnce(count, () => caller.send('POST', path, largest)),
    atOnce(count, () => caller.send('POST', path, tooLarge)),
  ];

const pathOf = ({ id }: { id: string }, rest = ''): string => `/v1/matches/${id}${rest}`;
const create = (caller: Caller, body: object): Promise<Match> => caller.need('POST', '/v1/matches', body);
const LARGEST = crowdedMatch('dogfight', ['red', 'blue'], 50, { pieces: obstacles(100, 20) });
const largestMatch = (caller: Caller): Promise<Match> => create(caller, LARGEST);
const bothSeats = ['red', 'blue'].map((side) => ({ side, controller: 'me', squad: kWings(1) }));

async function finished(caller: Caller, match: Match): Promise<Match> {
  return caller.need('POST', pathOf(match, '/concede'), { seat: 0 });
}

let longMatch: Promise<Match> | undefined;

/** Thousands of versions: in each round the dials are changed as often as they may be. */
async function playLongMatch(caller: Caller): Promise<Match> {
  let match = await create(caller, {
    mission: 'dogfight',
    seats: bothSeats,
    sandbox: { phase: 'planning', pieces: [] },
  });
  for (let changes = 0, round = 1; match.status === 'active';) {
    const [decision] = match.pending;
    if (!decision) break;
    if (match.round > round) [changes, round] = [0, match.round];
    const change =
      decision.kind === 'confirm-dials' && changes++ < 100 && decision.options.find(({ id }) => id !== 'confirm');
    const option = change ? change.id : decision.kind === 'dial' ? '2-turn-left' : decision.default;
    ({ match } = await caller.need<{ match: Match }>('POST', pathOf(match, '/commands'), {
      decision: decision.id,
      option,
    }));
    if (match.round > 12) return finished(caller, match);
  }
  return match;
}

const ofLongMatch = (rest: string): Trial =>
  reading(async (caller) => pathOf(await (longMatch ??= playLongMatch(caller)), rest), 5);
const ofLargestMatch = (rest: string): Trial => reading(async (caller) => pathOf(await largestMatch(caller), rest), 5);
const draft = async (caller: Caller): Promise<string> =>
  `/v1/squads/${(await caller.need<{ id: string }>('POST', '/v1/squads?draft=true', nonsense(50))).id}`;
const ofDraft = (rest: string): Trial => reading(async (caller) => (await draft(caller)) + rest);
const sharing =
  (method: string): Trial =>
  async (caller) => {
    const path = `${await draft(caller)}/share`;
    return [() => caller.send(method, path), () => caller.send(method, `${path}?${TOO_LONG}`)];
  };
const search = (list: string): Trial => reading(`/v1/rules/${list}?q=${'a+'.repeat(50)}`);
const BASE = { base: 'large', pose: { x: 1e5, y: 1e5, heading: 45 } };
const odds = (dice: number): object => ({
  attack: { dice, focus: true, targetLock: true },
  defense: { dice, focus: true, evade: true },
});
const armada = (dice: number): object => ({
  armament: { battery: { red: dice, blue: dice, black: dice } },
  hullZone: 'front',
  target: 'ship',
  range: 'close',
});
const force = (squads: number): object => ({ squads: times(squads, () => ({ xws: nonsense(25) })) });
const upload = (caller: Caller): Promise<{ id: string }> => caller.need('POST', '/v1/missions', busyScenario());
const firstCommand = ({ pending: [decision] }: Match): object => ({
  decision: decision?.id,
  option: decision?.default,
});

/** A route that may be called once on what `prepare` makes. */
const postingTo =
  (rest: string, prepare: (caller: Caller) => Promise<Match>, body: object = {}): Trial =>
  async (caller) => {
    const path = pathOf(await prepare(caller), rest);
    return [() => caller.send('POST', path, body), () => caller.send('POST', `${path}?${TOO_LONG}`, body)];
  };
const challenge = (caller: Caller): Promise<Match> =>
  create(caller, { ...LARGEST, seats: [bothSeats[0], { side: 'blue', controller: 'open', for: caller.id }] });

async function afterOneCommand(caller: Caller): Promise<Match> {
  const match = await largestMatch(caller);
  await caller.need('POST', pathOf(match, '/commands'), firstCommand(match));
  return match;
}

/** Another player asks the caller to go back. */
async function askedTakeback(caller: Caller): Promise<Match> {
  const rival = await Caller.signUp(caller.url);
  const seats = [
    { side: 'red', controller: 'me', squad: fleet('rebel', 'outerrimsmuggler', 50) },
    { side: 'blue', controller: 'open' },
  ];
  const open = await create(caller, { ...LARGEST, seats });
  const match = await rival.need<Match>('POST', pathOf(open, '/join'), {
    squad: fleet('imperial', 'omicrongrouppilot', 50),
  });
  const mover = match.pending.length > 0 ? rival : caller;
  await mover.need('POST', pathOf(match, '/commands'), firstCommand(await mover.need('GET', pathOf(match))));
  return rival.need('POST', pathOf(match, '/takeback'), { version: match.version });
}

async function fillFeed(caller: Caller): Promise<string> {
  for (let count = 0; count < 100; count++) await create(caller, { mission: 'dogfight', seats: bothSeats });
  return '/v1/feed?limit=200';
}

const allDials = ({ pending }: Match): object[] => pending.map(({ id, default: option }) => ({ decision: id, option }));
const plans = (count: number): object => ({
  obvious: true,
  plans: times(count, () => ({ kind: 'dial', option: '2-straight', round: 1 })),
});

export const ROUTES: Record<string, Trial> = {
  getLiveness: reading('/health/live'),
  getReadiness: reading('/health/ready'),
  getMetrics: reading('/metrics'),
  signUp: (caller) => {
    const signUps = (count: number): Attempt =>
      atOnce(count, () => caller.send('POST', '/v1/players', { name: randomUUID(), password: PASSWORD }));
    return [signUps(40), signUps(150)];
  },
  logIn: async (caller) => {
    const body = { name: randomUUID(), password: PASSWORD };
    await caller.need('POST', '/v1/players', body);
    return [
      atOnce(20, () => caller.send('POST', '/v1/tokens', body)),
      () => caller.send('POST', '/v1/tokens', { ...body, password: 'x'.repeat(1e6) }),
    ];
  },
  searchPlayers: reading('/v1/players?q=a&limit=200'),
  setPassword: (caller) => {
    const put =
      (password: string): Attempt =>
      () =>
        caller.send('PUT', '/v1/players/me/password', { password });
    return [put(PASSWORD), put('x'.repeat(1e6))];
  },
  deleteAccount: async (caller) => {
    await fillFeed(caller);
    const leave: Attempt = () => caller.send('DELETE', '/v1/players/me');
    return [leave, leave];
  },
  getMe: reading('/v1/players/me'),
  getPlayer: reading(({ id }) => `/v1/players/${id}`),
  listTokens: reading('/v1/tokens?limit=200'),
  revokeToken: async (caller) => {
    const { items } = await caller.need<{ items: { id: string }[] }>('GET', '/v1/tokens');
    return [
      () => caller.send('DELETE', `/v1/tokens/${items[0]?.id}`),
      () => caller.send('DELETE', `/v1/tokens/${TOO_LONG}`),
    ];
  },
  listShips: search('ships'),
  listPilots: search('pilots'),
  listUpgrades: search('upgrades'),
  listConditions: search('conditions'),
  listDamageDecks: reading('/v1/rules/damage-decks'),
  listObstacles: reading('/v1/rules/obstacles'),
  listProducts: reading('/v1/rules/products'),
  listFormats: reading('/v1/rules/formats'),
  getShipFigure: reading('/v1/rules/ships/cr90corvettefore/figure'),
  getCardImage: reading(
    async (caller) =>
      (await caller.need<{ items: { image: string }[] }>('GET', '/v1/rules/pilots')).items[0]?.image ?? '',
  ),
  getAttackOdds: posting('/v1/rules/attack-odds', odds(30), odds(31), AT_ONCE),
  plotManeuver: posting('/v1/rules/maneuver', { ...BASE, maneuver: '3-turn-left' }, unknownFields(80_000)),
  measureRange: posting('/v1/rules/measure', { from: BASE, to: BASE }, { from: times(19_000, () => ({})) }),
  listArmadaUnits: search('armada/units'),
  listArmadaUpgrades: search('armada/upgrades'),
  forecastArmadaAttack: posting('/v1/rules/armada/attacks', armada(20), armada(21), AT_ONCE),
  rollArmadaAttack: posting('/v1/rules/armada/rolls', armada(20), armada(21), AT_ONCE),
  validateSquad: posting('/v1/squads/validate', nonsense(50), { ...kWings(1), ...unknownFields(80_000) }),
  getSquadOptions: posting('/v1/squads/options?points=9999&explain=true', kWings(50), kWings(51), 2),
  parseSquad: (caller) => {
    const paste = (text: string): Promise<Reply> => caller.send('POST', '/v1/squads/parse', text);
    const texts = [
      'Hera, Zeb, Chopper, Sabine, Ezra, Kanan, Chopper, Ion\n'.repeat(12),
      'Wedgie Antillees xyzzy\n'.repeat(700),
      `${'<a '.repeat(99)}${'[b='.repeat(99)}`.padEnd(49_000, '['),
    ];
    return [() => Promise.all(texts.map(paste)), () => paste('Luke '.repeat(209_000))];
  },
  getCollection: reading('/v1/players/me/collection'),
  replaceCollection: (caller) => {
    const upgrades = Object.fromEntries(UPGRADES.map(({ xws }) => [xws, 999]));
    const put =
      (body: object): Attempt =>
      () =>
        caller.send('PUT', '/v1/players/me/collection', body);
    return [put({ extra: { upgrades } }), put({ products: unknownFields(500) })];
  },
  shareSquad: sharing('PUT'),
  unshareSquad: sharing('DELETE'),
  getSharedSquad: reading(
    async (caller) =>
      `/v1/shared-squads/${(await caller.need<{ shareCode: string }>('PUT', `${await draft(caller)}/share`)).shareCode}`,
  ),
  printSquad: posting('/v1/squads/text', nonsense(50), nonsense(51)),
  createSquad: posting('/v1/squads?draft=true', nonsense(50), nonsense(51)),
  importSquads: posting('/v1/squads/import?draft=true', container(200), container(201), 2),
  listSquads: reading(async (caller) => {
    for (let count = 0; count < 20; count++) await draft(caller);
    return '/v1/squads?limit=200';
  }),
  getSquad: ofDraft(''),
  exportSquad: ofDraft('/xws'),
  printSavedSquad: ofDraft('/text'),
  replaceSquad: async (caller) => {
    const path = `${await draft(caller)}?draft=true`;
    return [() => caller.send('PUT', path, nonsense(50)), () => caller.send('PUT', path, nonsense(51))];
  },
  deleteSquad: async (caller) => {
    const path = await draft(caller);
    return [() => caller.send('DELETE', path), () => caller.send('DELETE', path, `"${'x'.repeat(2 ** 20)}"`)];
  },
  listMissions: reading(async (caller) => {
    for (let count = 0; count < 20; count++) await upload(caller);
    return '/v1/missions?author=me';
  }, 5),
  getMission: reading('/v1/missions/trench-run'),
  validateForce: posting('/v1/missions/trench-run/sides/rebel/validate', force(8), force(13)),
  getScenarioSchema: reading('/v1/missions/schema'),
  validateScenario: posting(
    '/v1/missions/validate',
    busyScenario(),
    times(60_001, () => 0),
  ),
  uploadScenario: (caller) => {
    const uploadAndPlay = async (): Promise<Reply> => {
      const { id: mission } = await upload(caller);
      const seats = Object.keys(busyScenario().sides).map((side) => ({ side, controller: 'me' }));
      return caller.send('POST', '/v1/matches', { mission, seats, sandbox: { phase: 'planning' } });
    };
    return [atOnce(3, uploadAndPlay), () => caller.send('POST', '/v1/missions', busyScenario(200))];
  },
  getScenarioDocument: reading(async (caller) => `/v1/missions/${(await upload(caller)).id}/document`),
  withdrawScenario: async (caller) => {
    const path = `/v1/missions/${(await upload(caller)).id}`;
    return [() => caller.send('DELETE', path), () => caller.send('DELETE', path)];
  },
  createMatch: (caller) => {
    const crowded = ['den-of-thieves', 'undeniable-assets'].map((mission) =>
      crowdedMatch(mission, ['rebel', 'imperial'], 50),
    );
    const send = (body: object): Promise<Reply> => caller.send('POST', '/v1/matches', body);
    const tooLarge = [
      crowdedMatch('dogfight', ['red', 'blue'], 51),
      crowdedMatch('dogfight', ['red', 'blue'], 1, { pieces: obstacles(100, 62) }),
    ];
    return [() => Promise.all([LARGEST, ...crowded].map(send)), () => Promise.all(tooLarge.map(send))];
  },
  listMatches: reading(async (caller) => {
    for (let count = 0; count < 200; count++) await create(caller, { mission: 'dogfight', seats: bothSeats });
    return '/v1/matches?limit=200';
  }),
  listFinishedMatches: reading(async (caller) => {
    for (let count = 0; count < 40; count++)
      await finished(caller, await create(caller, { mission: 'dogfight', seats: bothSeats }));
    return '/v1/matches/finished?limit=200';
  }),
  getCardStats: reading('/v1/stats/cards?kind=upgrade&from=2001-01-02&to=2025-12-30'),
  forkMatch: async (caller) => {
    const path = pathOf(await finished(caller, await largestMatch(caller)), '/fork');
    const forkAndRead = async (): Promise<Reply[]> => {
      const replies: Reply[] = [];
      while (replies.length < 290) replies.push(await caller.send('GET', pathOf(await caller.need('POST', path, {}))));
      return replies;
    };
    return [forkAndRead, atOnce(AT_ONCE, () => caller.send('POST', path, {}))];
  },
  joinMatch: async (caller) => {
    const seats = [
      { side: 'red', controller: 'me', squad: fleet('rebel', 'outerrimsmuggler', 50) },
      { side: 'blue', controller: 'open' },
    ];
    const open = async (): Promise<string> => pathOf(await create(caller, { ...LARGEST, seats }), '/join');
    const join =
      (path: string, count: number): Attempt =>
      () =>
        caller.send('POST', path, { squad: fleet('imperial', 'omicrongrouppilot', count) });
    return [join(await open(), 50), join(await open(), 51)];
  },
  sendCommand: async (caller) => {
    let match = await largestMatch(caller);
    const path = pathOf(match, '/commands');
    const playRound = async (): Promise<Reply> => {
      for (;;) {
        const reply = await caller.send('POST', path, firstCommand(match));
        if (reply.status === 200) ({ match } = JSON.parse(reply.text) as { match: Match });
        if (reply.status !== 200 || match.round > 1 || match.status !== 'active') return reply;
      }
    };
    return [playRound, () => caller.send('POST', path, { ...firstCommand(match), input: times(19_000, () => ({})) })];
  },
  sendBatch: async (caller) => {
    const match = await largestMatch(caller);
    const send = (commands: object[]) => (): Promise<Reply> =>
      caller.send('POST', pathOf(match, '/commands/batch'), { commands });
    return [send(allDials(match)), send(times(101, () => firstCommand(match)))];
  },
  getOrders: reading(async (caller) => pathOf(await largestMatch(caller), '/seats/0/orders')),
  setOrders: async (caller) => {
    const path = pathOf(await largestMatch(caller), '/seats/0/orders');
    return [() => caller.send('PUT', path, plans(200)), () => caller.send('PUT', path, plans(201))];
  },
  concedeMatch: async (caller) => {
    const path = pathOf(await largestMatch(caller), '/concede');
    return [() => caller.send('POST', path, { seat: 0 }), () => caller.send('POST', path, unknownFields(1_000))];
  },
  cancelMatch: async (caller) => {
    const path = pathOf(
      await create(caller, { ...LARGEST, seats: [bothSeats[0], { side: 'blue', controller: 'open' }] }),
    );
    return [() => caller.send('DELETE', path), () => caller.send('DELETE', `${path}?${TOO_LONG}`)];
  },
  declineMatch: postingTo('/decline', challenge),
  leaveMatch: postingTo('/leave', challenge),
  publishMatch: postingTo('/publish', (caller) => create(caller, { ...LARGEST, visibility: 'private' })),
  askTakeback: postingTo('/takeback', afterOneCommand, { version: 0 }),
  acceptTakeback: postingTo('/takeback/accept', askedTakeback),
  declineTakeback: postingTo('/takeback/decline', askedTakeback),
  getFeed: reading(fillFeed),
  getMatch: ofLargestMatch('?version=0'),
  getMatchBoard: ofLargestMatch('/board.svg'),
  getMatchBoardPng: ofLargestMatch('/board.png'),
  getMatchStats: ofLargestMatch('/stats'),
  listMatchUpdates: ofLongMatch('/updates?limit=200'),
  exportMatch: ofLongMatch('/export'),
  getMyStats: reading('/v1/players/me/stats'),
  getPlayerStats: reading(({ id }) => `/v1/players/${id}/stats`),
  getMissionStats: reading('/v1/missions/dogfight/stats'),
};

const OVERSIZED = [{ requestId: 'x'.repeat(64 * 1024) }];
const flood =
  (event: string, data: (caller: Caller) => object, count: number): Trial =>
  (caller) => [
    () =>
      caller.frames(
        event,
        times(count, () => data(caller)),
      ),
    () => caller.frames(event, OVERSIZED),
  ];

export const FRAMES: Record<string, Trial> = {
  ping: flood('ping', () => ({ requestId: 'x'.repeat(200) }), 11_000),
  authenticate: flood('authenticate', ({ token }) => ({ token }), 1_000),
  unsubscribe: flood('unsubscribe', () => ({ match: randomUUID() }), 11_000),
  'unsubscribe-feed': flood('unsubscribe-feed', () => ({}), 11_000),
  'subscribe-feed': async (caller) => {
    await fillFeed(caller);
    return flood('subscribe-feed', () => ({}), 200)(caller);
  },
  takeback: async (caller) => {
    const { id } = await afterOneCommand(caller);
    return flood('takeback', () => ({ match: id, step: 'ask', version: 0 }), 30)(caller);
  },
  subscribe: async (caller) => {
    const [long, large] = [await (longMatch ??= playLongMatch(caller)), await largestMatch(caller)];
    const frames = [{ match: long.id, after: -1 }, ...times(5, () => ({ match: large.id }))];
    return [() => caller.frames('subscribe', frames), () => caller.frames('subscribe', OVERSIZED)];
  },
  batch: async (caller) => {
    const match = await largestMatch(caller);
    const send = (commands: object[]) => (): Promise<Reply> => caller.frames('batch', [{ match: match.id, commands }]);
    return [send(allDials(match)), send(times(101, () => firstCommand(match)))];
  },
  orders: async (caller) => {
    const { id } = await largestMatch(caller);
    const send = (count: number) => (): Promise<Reply> =>
      caller.frames('orders', [{ match: id, seat: 0, orders: plans(count) }]);
    return [send(200), send(201)];
  },
  command: async (caller) => {
    const match = await largestMatch(caller);
    const dials = match.pending.map(({ id, default: option }) => ({ match: match.id, decision: id, option }));
    return [
      () => caller.frames('command', dials),
      () =>
        caller.frames(
          'command',
          times(20, () => ({ ...dials[0], input: times(19_000, () => ({})) })),
        ),
    ];
  },
};
