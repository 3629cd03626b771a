export { Client, type Player, type Reply } from './client.js';
export { ManualClock } from './clock.js';
export { assertFitsSchema, spec } from './contract.js';
export { administer, createDatabase, describeOnPostgres, onPostgres, type TestDatabase } from './database.js';
export { eventually, LONG_TEST_MS } from './eventually.js';
export { runCommand, spawnServer } from './process.js';
export { startTestServer, useServer, type TestServer } from './server.js';
export { TestSocket } from './socket.js';
