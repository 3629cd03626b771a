import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { afterEachFile } from './clean-up.js';

const cleanUps: (() => void)[] = [];
afterEachFile(() => cleanUps.forEach((cleanUp) => cleanUp()));

/** A way to the server that can be cut, or lose what the server says. */
export async function unreliableLine({ url }: { url: string }) {
  const sockets = new Set<Socket>();
  const line = { url: '', down: false, deaf: false, cut: () => sockets.forEach((socket) => socket.destroy()) };
  const proxy = createServer((near) => {
    if (line.down) return void near.destroy();
    const far = connect(Number(new URL(url).port), '127.0.0.1');
    for (const socket of [near, far]) sockets.add(socket.on('error', () => undefined));
    near.pipe(far);
    far.on('close', () => near.end());
    far.on('data', (bytes) => line.deaf || near.write(bytes));
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
  cleanUps.push(() => (line.cut(), proxy.close()));
  return Object.assign(line, { url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}` });
}
