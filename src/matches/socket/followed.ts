import type { Quota } from '../../platform/index.js';
import type { MatchVersion } from '../model/match-version.js';

interface Held {
  subscriptions: number;
  bytes: number;
}

/** A match stays in memory for as long as anyone follows it, so each address may follow only so many bytes of them. */
export class Followed {
  private readonly byAddress = new Map<string, { bytes: number; matches: Map<string, Held> }>();

  constructor(private readonly quota: Quota) {}

  add(address: string, match: MatchVersion): void {
    const followed = this.byAddress.get(address) ?? { bytes: 0, matches: new Map<string, Held>() };
    const held = followed.matches.get(match.id) ?? { subscriptions: 0, bytes: match.bytes };
    if (held.subscriptions === 0) {
      this.quota.assertRoom(followed.bytes, held.bytes);
      followed.bytes += held.bytes;
    }
    held.subscriptions++;
    followed.matches.set(match.id, held);
    this.byAddress.set(address, followed);
  }

  remove(address: string, id: string): void {
    const followed = this.byAddress.get(address);
    const held = followed?.matches.get(id);
    if (!followed || !held || --held.subscriptions > 0) return;
    followed.bytes -= held.bytes;
    followed.matches.delete(id);
    if (followed.matches.size === 0) this.byAddress.delete(address);
  }
}
