import { Notifications } from '../../src/platform/index.js';
import { eventually } from './eventually.js';
import type { TestServer } from './server.js';

const isListening = ({ app }: TestServer) => app.get(Notifications).listening;

/** Waits for the server to notice that its LISTEN connection has gone. It stays deaf until its clock moves. */
export const listenerLost = (server: TestServer) => eventually(() => expect(isListening(server)).toBe(false));

export async function reconnectListener(server: TestServer) {
  await listenerLost(server);
  await server.clock.advance(100);
  expect(isListening(server)).toBe(true);
}
