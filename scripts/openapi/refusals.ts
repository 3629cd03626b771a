import type { OpenAPIObject } from '@nestjs/swagger';
import { STATUS_CODES } from 'node:http';
import { refTo } from './schema.js';

export type Operation = NonNullable<OpenAPIObject['paths'][string]['get']>;
type Responses = Operation['responses'];

const MEANINGS: Record<string, string> = {
  400: 'The URL, a header or the body is malformed, or a value has the wrong type.',
  401: 'A token is needed and was not sent (`token-required`), or the one sent is bad (`invalid-token`, `token-expired`).',
  403: "The token's scopes do not allow it (`insufficient-scope`).",
  404: 'There is no such thing, or none that the caller may see.',
  409: 'That cannot be done at this moment.',
  412: 'It has changed since the ETag in If-Match.',
  413: 'The body is larger than 1 MB (`body-too-large`).',
  415: 'The body is not sent as JSON (`unsupported-media-type`).',
  422: 'The request is against the rules, or reuses an Idempotency-Key.',
  429: 'Too many requests (`rate-limited`).',
  503: 'The database is not answering (`database-unavailable`).',
};

const RETRY_AFTER = { 'Retry-After': { description: 'Seconds to wait.', schema: { type: 'integer' } } };

/** Adds the refusals that the platform makes for every route. Those with their usual meaning go into `shared`. */
export function addRefusals(path: string, method: string, operation: Operation, shared: Responses): void {
  const { responses, parameters = [] } = operation;
  const implied = [
    400,
    ...(path.startsWith('/v1/') ? [401, 503] : []),
    ...(operation.security?.length ? [403] : []),
    ...(method === 'get' ? [] : [413, 415]),
    ...(path.includes('{') ? [404] : []),
    ...(parameters.some((parameter) => 'name' in parameter && parameter.name === 'Idempotency-Key') ? [422] : []),
  ];
  const forbidden = responses[403];
  if (forbidden && 'description' in forbidden && forbidden.description)
    forbidden.description += ` Or: ${MEANINGS[403]}`;
  for (const status of implied) responses[status] ??= { description: '' };

  for (const [status, own] of Object.entries(responses)) {
    if (Number(status) < 400 || !own || '$ref' in own) continue;
    const title = STATUS_CODES[status] ?? status;
    const response = {
      description: own.description || (MEANINGS[status] ?? `${title}.`),
      ...(['429', '503'].includes(status) && { headers: RETRY_AFTER }),
      content: own.content ?? { 'application/problem+json': { schema: { $ref: refTo('ProblemDocument') } } },
    };
    if (own.description || own.content) {
      responses[status] = response;
    } else {
      // By number, because the names of some statuses differ between versions of Node.
      const name = `Problem${status}`;
      shared[name] = response;
      responses[status] = { $ref: `#/components/responses/${name}` };
    }
  }
}
