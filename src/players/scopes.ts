// What a token may do. A route's scope follows from its path, so a new route has one without saying so.
import { type Identity, Problem } from '../platform/index.js';
import { type Scope, SCOPES } from './players.responses.js';

/** The first that fits. Any other path is the account's, which is the scope that is hardest to get. */
const AREAS: [RegExp, Scope][] = [
  [/^\/v1\/(matches|feed|players\/me\/stats)(\/|$)/, 'play'],
  [/^\/v1\/(squads|players\/me\/collection)(\/|$)/, 'squads'],
  [/^\/v1\/missions(\/|$)/, 'missions'],
];

/** Any of these opens the route. One that `needsNoToken` changes nothing, whatever its method. */
export function scopesFor(method: string, path: string, needsNoToken: boolean): readonly Scope[] {
  const reads = method === 'GET' || method === 'HEAD' || needsNoToken;
  // Any token may ask whose it is, or come along to a log-in. Making a token from another checks for itself.
  if (path === '/v1/players/me' ? reads : path === '/v1/tokens' && needsNoToken) return SCOPES;
  const area = AREAS.find(([paths]) => paths.test(path))?.[1];
  if (!area) return ['account'];
  return reads ? ['read', area] : [area];
}

export const insufficientScope = (detail: string): Problem => new Problem(403, 'insufficient-scope', detail);

export function assertScope({ scopes }: Identity, anyOf: readonly Scope[]): void {
  if (scopes === null || anyOf.some((scope) => scopes.includes(scope))) return;
  throw insufficientScope(
    `That takes a token with the scope ${anyOf.join(' or ')}; this one has ${scopes.join(', ')}.`,
  );
}
