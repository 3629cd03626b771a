// Seats the bot of bot.ts on a server: in the open match with this id, or else against the server's easy bot.
// Usage: npx tsx examples/seat.ts [SERVER [MATCH]]
import { createClient, followMatch, unwrap } from 'xwing-referee/client';
import bot from './bot.js';

const [baseUrl = 'http://127.0.0.1:3000', open] = process.argv.slice(2);

const name = `Bot ${crypto.randomUUID().slice(0, 8)}`;
const { token } = await unwrap(createClient({ baseUrl }).POST('/v1/players', { body: { name } }));
const api = createClient({ baseUrl, token });

const seats = [
  { side: 'red', controller: 'me' as const },
  { side: 'blue', controller: 'bot' as const, level: 'easy' as const },
];
const { id } = await unwrap(
  open
    ? api.POST('/v1/matches/{id}/join', { params: { path: { id: open } }, body: {} })
    : api.POST('/v1/matches', { body: { mission: 'dogfight', options: { maxRounds: 8 }, seats } }),
);

const live = followMatch({ baseUrl, token, match: id });
for (;;) {
  const match = await live.until(({ pending, result }) => pending.length > 0 || result !== null);
  const [decision] = match.pending;
  if (!decision) break;
  await live.command(bot(match, decision));
}
console.log(live.match?.result?.text);
live.close();
