import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { eventually } from './eventually.js';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** PgBouncer in session mode in front of a test's database. It also speaks TLS, with a certificate that nobody trusts. */
export async function startPgBouncer(databaseUrl: string) {
  const [target, port, directory] = [new URL(databaseUrl), await freePort(), mkdtempSync(join(tmpdir(), 'pgbouncer-'))];
  const certificate = join(directory, 'certificate.pem');
  const request =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout key.pem -out certificate.pem';
  execFileSync(
    'openssl',
    [...request.split(' '), '-subj', '/CN=localhost', '-addext', 'subjectAltName=DNS:localhost'],
    { cwd: directory, stdio: 'ignore' },
  );
  writeFileSync(join(directory, 'users'), `"${target.username}" "${target.password}"`);
  writeFileSync(
    join(directory, 'pgbouncer.ini'),
    `[databases]
* = host=${target.hostname} port=${target.port}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = scram-sha-256
auth_file = users
client_tls_sslmode = allow
client_tls_key_file = key.pem
client_tls_cert_file = certificate.pem
`,
  );
  // It refuses to run as root.
  const user = process.getuid?.() === 0 ? ['--user', 'nobody'] : [];
  for (const name of ['.', ...readdirSync(directory)]) chmodSync(join(directory, name), 0o755);
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const child = spawn('pgbouncer', [...user, 'pgbouncer.ini'], { cwd: directory, env, stdio: 'ignore' });
  await once(child, 'spawn');
  await eventually(async () => {
    const socket = connect(port, '127.0.0.1');
    await once(socket, 'connect').finally(() => socket.destroy());
  });
  return {
    url: Object.assign(new URL(target), { port }).href,
    certificate,
    async stop() {
      child.kill('SIGKILL');
      await once(child, 'exit');
      rmSync(directory, { recursive: true });
    },
  };
}
