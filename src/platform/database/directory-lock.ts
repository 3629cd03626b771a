import { randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { utimes } from 'node:fs/promises';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { systemClock } from '../clock.js';
import { StartupError } from '../startup-error.js';

const TOUCH_EVERY_MS = 5_000;
const ABANDONED_AFTER_MS = 30_000;
/** A claim is an empty file whose name says it all, so that none is ever seen half written. */
const CLAIM = /^(?<pid>\d+)_(?<started>\d*)_(?<namespace>\d*)_[\da-f-]+_(?<host>.*)$/;

/**
 * Keeps a second process out of a directory, and returns how to let it go. Each process files its own claim and only
 * then looks at the others, so two that start together cannot both win, even over the claim of one that was killed.
 *
 * proper-lockfile judges a holder only by the age of its lock. A restart after a crash would wait for that to go stale, and
 * a live server that was suspended, or busy in PGlite on its one thread, would lose its database to a second writer.
 */
export function lockDirectory(directory: string): () => void {
  const claims = join(directory, 'lock');
  mkdirSync(claims, { recursive: true });
  const ours = [process.pid, statusOf(process.pid)?.started ?? '', pidNamespace(), randomUUID(), thisHost()].join('_');
  const file = join(claims, ours);
  writeFileSync(file, '');

  for (const name of readdirSync(claims)) {
    const { pid, started = '', namespace, host } = CLAIM.exec(name)?.groups ?? {};
    if (name === ours || pid === undefined) continue;
    const theirs = join(claims, name);
    const visible = host === thisHost() && namespace === pidNamespace();
    if (visible ? isRunning(Number(pid), started) : wasTouchedLately(theirs)) {
      rmSync(file);
      throw new StartupError(
        `DATA_DIR ${directory} is in use by process ${pid} on ${host ?? ''}. Stop it, choose another DATA_DIR, or ` +
          `set DATABASE_URL to run several instances. If that process is no server, delete ${theirs}.`,
      );
    }
    rmSync(theirs, { force: true });
  }

  // Other processes judge a claim by the real time.
  const stopTouching = systemClock.repeat(
    TOUCH_EVERY_MS,
    () => utimes(file, new Date(), new Date()),
    () => undefined,
  );
  return () => {
    stopTouching();
    rmSync(file, { force: true });
  };
}

function thisHost(): string {
  return encodeURIComponent(hostname());
}

/** Containers may share a host name, and still not see each other's processes. */
function pidNamespace(): string {
  return String(statSync('/proc/self/ns/pid', { throwIfNoEntry: false })?.ino ?? '');
}

function isRunning(pid: number, started: string): boolean {
  // The start time tells the holder from a later process with its id, as after a reboot.
  const status = statusOf(pid);
  if (status && started) return status.started === started && !status.zombie;
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** Another host's or container's processes cannot be seen, only their claims. */
function wasTouchedLately(claim: string): boolean {
  return Date.now() - (statSync(claim, { throwIfNoEntry: false })?.mtimeMs ?? 0) < ABANDONED_AFTER_MS;
}

/** Undefined where there is no /proc, or no such process. See proc_pid_stat(5). */
function statusOf(pid: number): { started: string; zombie: boolean } | undefined {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
    const fromState = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    return { started: fromState[19] ?? '', zombie: fromState[0] === 'Z' };
  } catch {
    return undefined;
  }
}
