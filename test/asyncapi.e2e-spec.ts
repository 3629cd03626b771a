import { parse } from 'yaml';
import { assertFitsFrame } from './support/contract.js';
import { useServer } from './support/index.js';
import { facing, newPlayers, nextCommand, playOut, startMatch } from './support/matches.js';
import { TestSocket } from './support/socket.js';

const api = useServer();

describe('asyncapi.yaml', () => {
  it('describes every frame of a whole match, and none that is never sent', async () => {
    const [red, blue] = await newPlayers(api);
    const [full, patched] = [await TestSocket.connect(api), await TestSocket.connect(api)];
    const sent: string[] = [];
    const send = (socket: TestSocket, event: string, data?: unknown) => {
      assertFitsFrame({ event, data });
      sent.push(event);
      socket.send(event, data);
    };

    send(full, 'authenticate', { token: red.token });
    await full.until('authenticated');
    const match = await startMatch(red, blue, { sandbox: facing('planning', 300), options: { maxRounds: 2 } });
    await full.until('your-turn');
    send(full, 'subscribe', { match: match.id, after: -1 });
    send(patched, 'subscribe', { match: match.id, state: 'patch' });
    await patched.until('snapshot');
    send(full, 'command', { match: match.id, requestId: 1, ...(await nextCommand(red, match)) });
    await full.until('ack');
    send(full, 'command', { match: match.id, requestId: 'two', decision: 'none', option: 'pass' });
    await full.until('error');
    send(full, 'takeback', { match: match.id, requestId: 3, step: 'ask', version: match.version });
    await full.until('ack', { requestId: 3 });
    send(full, 'batch', { match: match.id, requestId: 4, commands: [await nextCommand(red, match)] });
    await full.until('ack', { requestId: 4 });
    send(full, 'orders', { match: match.id, requestId: 5, seat: 0, orders: {} });
    await full.until('ack', { requestId: 5 });
    send(full, 'subscribe-feed', {});
    await full.until('feed');
    send(full, 'unsubscribe-feed', {});
    const { version } = (await playOut([red, blue], { ...match, waitingFor: [1] })).at(-1);
    expect(await full.until('update', { version })).toHaveProperty('match');
    expect(await patched.until('update', { version })).toHaveProperty('patch');
    send(full, 'unsubscribe', { match: match.id });
    send(full, 'ping');
    await full.until('pong');

    const frames = [...full.frames, ...patched.frames];
    frames.forEach(assertFitsFrame);
    const { components } = parse((await api.get('/asyncapi.yaml')).text);
    expect(new Set([...sent, ...frames.map(({ event }) => event)])).toEqual(new Set(Object.keys(components.messages)));
  });

  it('holds frames to the schemas that it shares with openapi.yaml', () => {
    const data = { matchId: 'any', version: 1, events: [{ type: 'ship-placed', text: '', ship: 'red-1' }] };
    expect(() => assertFitsFrame({ event: 'update', data })).toThrow("must have required property 'pose'");
  });
});
