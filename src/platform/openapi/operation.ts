import { applyDecorators, HttpCode, SetMetadata, UseInterceptors } from '@nestjs/common';
import { RouteConfig } from '@nestjs/platform-fastify';
import { ApiBody, ApiConsumes, ApiHeader, ApiOperation, ApiResponse, type ApiResponseOptions } from '@nestjs/swagger';
import { EtagInterceptor } from '../http/etag.js';

/** The metadata key under which a handler keeps its `Auth`. */
export const AUTH = Symbol('auth');

/** `optional`: a token changes the answer. `none`: it does not. A bad token is a 401 with all three. */
export type Auth = 'required' | 'optional' | 'none';

/** Type names are those exported, or re-exported, from any `*.responses.ts` under `src`. */
export interface OperationOptions {
  /** The method's name in generated clients, which makes it a promise to them. */
  id: string;
  summary: string;
  description?: string;
  auth: Auth;
  /** 200 by default. A handler that returns nothing says 204. */
  status?: 201 | 204;
  /** The media types of an answer that is not JSON. The handler sets the one it sends. */
  produces?: string | string[];
  /** The name of the request body's type, when it is not a DTO class. */
  body?: string;
  /** Refuses a body in which an object has a key twice. */
  uniqueKeys?: boolean;
  /** Its body is plain text, of which this is an example. */
  text?: string;
  /** Adds an ETag to the answer, and answers a matching If-None-Match with 304. */
  etag?: boolean;
  /** Response headers that the handler sets, and what each means. */
  headers?: Record<string, string>;
  /** This operation's own refusals, alone or with their meaning. 400, 401, 413, 415 and 503 are added for it. */
  errors?: number[] | Record<number, string>;
  /** For a status whose problem may have further members, the name of a type that extends `ProblemDocument`. */
  problems?: Record<number, string>;
}

const SECURITY: Record<Auth, Record<string, string[]>[]> = {
  required: [{ token: [] }],
  optional: [{}, { token: [] }],
  none: [],
};

/** Refers to a type by name, as in `@ApiProperty({ allOf: [schemaRef('Pose')] })`. */
export function schemaRef(name: string): { $ref: string } {
  return { $ref: `#/components/schemas/${name}` };
}

/**
 * Says once, for the server and for its OpenAPI document, who may call a route and how it may refuse. The schema of its
 * answer is the handler's return type.
 */
export function Operation(options: OperationOptions): MethodDecorator {
  const { id, summary, description, auth, body, text, etag, status = 200 } = options;
  const decorators = [
    SetMetadata(AUTH, auth),
    HttpCode(status),
    ApiOperation({ operationId: id, summary, description, security: SECURITY[auth] }),
    ApiResponse(success(status, options)),
    ...refusals(options).map((refusal) => ApiResponse(refusal)),
  ];
  if (body) decorators.push(ApiBody({ required: true, schema: schemaRef(body) }));
  if (options.uniqueKeys) decorators.push(RouteConfig({ uniqueKeys: true }));
  if (text !== undefined) {
    const schema = { type: 'string', examples: [text] };
    decorators.push(RouteConfig({ takesText: true }), ApiConsumes('text/plain'), ApiBody({ required: true, schema }));
  }
  if (etag) {
    decorators.push(
      UseInterceptors(EtagInterceptor),
      ApiHeader({ name: 'If-None-Match', required: false, description: 'The ETag of a copy that the client has.' }),
      ApiResponse({ status: 304, description: 'The copy named by If-None-Match is current.' }),
    );
  }
  return applyDecorators(...decorators);
}

/** A parameter decorator that also documents the handler it stands in. */
export function documentHandler(parameter: ParameterDecorator, documentation: MethodDecorator): ParameterDecorator {
  return (target, key, index) => {
    parameter(target, key, index);
    const handler = key && Object.getOwnPropertyDescriptor(target, key);
    if (handler) documentation(target, key, handler);
  };
}

function success(status: number, { produces = [], etag, headers }: OperationOptions): ApiResponseOptions {
  const content = Object.fromEntries(
    [produces].flat().map((type) => [type, { schema: { type: 'string', contentMediaType: type } }]),
  );
  const named = Object.entries({ ...(etag && { ETag: 'Names this content, for If-None-Match.' }), ...headers });
  return {
    status,
    description: status === 201 ? 'Created.' : 'Done.',
    ...(Object.keys(content).length > 0 && { content }),
    ...(named.length > 0 && {
      headers: Object.fromEntries(
        named.map(([name, description]) => [name, { description, schema: { type: 'string' } }]),
      ),
    }),
  };
}

/** What is left empty here, the generator fills in with the status's usual meaning and a plain problem. */
function refusals({ errors = [], problems = {} }: OperationOptions): ApiResponseOptions[] {
  const meanings: Record<number, string> = Array.isArray(errors)
    ? Object.fromEntries(errors.map((status) => [status, '']))
    : errors;
  return Object.keys({ ...meanings, ...problems })
    .map(Number)
    .map((status) => {
      const type = problems[status];
      const schema = type && { anyOf: [schemaRef(type), schemaRef('ProblemDocument')] };
      return {
        status,
        description: meanings[status] ?? '',
        ...(schema && { content: { 'application/problem+json': { schema } } }),
      };
    });
}
