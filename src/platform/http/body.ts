import type { FastifyInstance, FastifyRequest } from 'fastify';
import { decodeText } from '../text.js';
import { nextTurn } from '../turns.js';
import { parseJson, parseJsonWithUniqueKeys } from './json.js';
import { Problem, quote } from './problem.js';

export const MAX_BODY_BYTES = 1024 * 1024;
/** Larger than any command. Such bodies are read one in each turn of the event loop, however many come at once. */
const COSTLY_BYTES = 1024;

/** JSON's own types, and those that curl, fetch and file uploads put on it when nobody says otherwise. */
const JSON_TYPES = /^(|text\/(plain|json)|application\/(json|.+\+json|x-www-form-urlencoded|octet-stream))$/;

/** Makes every route read its body the same way, but for one that takes text. An empty body is `undefined`. */
export function readBodiesAsJson(fastify: FastifyInstance): void {
  fastify.removeAllContentTypeParsers();
  fastify.addContentTypeParser('*', { parseAs: 'buffer' }, async (request: FastifyRequest, bytes: Buffer) => {
    if (bytes.length > COSTLY_BYTES) await nextTurn();
    return readBody(request, bytes);
  });
}

export function unsupportedMediaType(type: string): Problem {
  return new Problem(415, 'unsupported-media-type', `Send the body as application/json, not as ${quote(type)}.`);
}

function readBody({ headers, is404, routeOptions }: FastifyRequest, bytes: Buffer): unknown {
  if (bytes.length === 0 || is404) return undefined;
  const type = (headers['content-type'] ?? '').replace(/;.*/, '').trim().toLowerCase();
  if (!JSON_TYPES.test(type)) throw unsupportedMediaType(type);
  if ((headers['content-encoding'] ?? 'identity') !== 'identity') {
    throw new Problem(415, 'unsupported-media-type', 'Send the body without a Content-Encoding.');
  }
  const text = decodeText(bytes, 'body');
  if ('takesText' in routeOptions.config) return text;
  return 'uniqueKeys' in routeOptions.config ? parseJsonWithUniqueKeys(text) : parseJson(text);
}
