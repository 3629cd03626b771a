// Runs a round of a league: pairs four players, follows the feed across a restart, and prints the table.
// Usage: npx tsx examples/league.ts [SERVER]
import { type Client, createClient, followMatch, unwrap } from 'xwing-referee/client';

const baseUrl = process.argv[2] ?? 'http://127.0.0.1:3000';

async function signUp(callsign: string): Promise<{ id: string; name: string; token: string; api: Client }> {
  const body = { name: `${callsign} ${crypto.randomUUID().slice(0, 8)}` };
  const player = await unwrap(createClient({ baseUrl }).POST('/v1/players', { body }));
  return { ...player, api: createClient({ baseUrl, token: player.token }) };
}

/** A player finds their challenge, and flies the ready squad by its defaults. */
async function play({ api, token }: { api: Client; token: string }): Promise<void> {
  const { items } = await unwrap(api.GET('/v1/matches', { params: { query: { invited: 'me' } } }));
  for (const { id } of items) {
    await unwrap(api.POST('/v1/matches/{id}/join', { params: { path: { id } }, body: {} }));
    const live = followMatch({ baseUrl, token, match: id });
    for (;;) {
      const [decision] = (await live.until(({ pending, result }) => pending.length > 0 || result !== null)).pending;
      if (!decision) break;
      await live.command({ decision: decision.id, option: decision.default });
    }
    live.close();
  }
}

/** One run of the league's site. All that it knows is in `saved`, which a real one would keep in a file. */
async function runSite(token: string, saved: string): Promise<string> {
  const api = createClient({ baseUrl, token });
  const state = JSON.parse(saved) as { cursor?: string; points: Record<string, number> };
  for (;;) {
    const { items, nextCursor } = await unwrap(api.GET('/v1/feed', { params: { query: { cursor: state.cursor } } }));
    for (const { matchId: id } of items.filter(({ type }) => type === 'finished')) {
      const { seats, result } = await unwrap(api.GET('/v1/matches/{id}', { params: { path: { id } } }));
      console.log(`${seats.map(({ player }) => player?.name).join(' v ')}: ${result?.text}`);
      for (const { side, player } of seats) {
        const points = { win: 3, draw: 1, loss: 0 }[result?.outcomes[side] ?? 'loss'];
        if (player) state.points[player.name] = (state.points[player.name] ?? 0) + points;
      }
    }
    state.cursor = nextCursor;
    if (items.length === 0) return JSON.stringify(state);
  }
}

const organiser = await signUp('Organiser');
const pairs = [
  [await signUp('Wedge'), await signUp('Soontir')],
  [await signUp('Biggs'), await signUp('Mauler')],
];
for (const pair of pairs) {
  const seats = pair.map(({ id }, seat) => ({ side: seat ? 'blue' : 'red', controller: 'open' as const, for: id }));
  const body = { mission: 'dogfight', labels: ['spring-league', 'round-1'], seats };
  await unwrap(organiser.api.POST('/v1/matches', { body }));
}

// The site only reads, so it gets a token that can do nothing else.
const site = await unwrap(organiser.api.POST('/v1/tokens', { body: { label: 'League site', scopes: ['read'] } }));

// Each match is played while the site is off. Its second run goes on from the cursor that the first saved.
let saved = JSON.stringify({ points: {} });
for (const pair of pairs) {
  await Promise.all(pair.map(play));
  saved = await runSite(site.token, saved);
}

const table = Object.entries((JSON.parse(saved) as { points: Record<string, number> }).points);
for (const [name, points] of table.sort(([, a], [, b]) => b - a)) console.log(`${points}  ${name}`);
