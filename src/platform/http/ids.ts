import { Param } from '@nestjs/common';
import { ApiParam } from '@nestjs/swagger';
import { documentHandler } from '../openapi/operation.js';
import { notFound } from './problem.js';

/** Whether PostgreSQL would take this for a `uuid`, as ours are written. */
export function isId(value: unknown): value is string {
  return typeof value === 'string' && /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i.test(value);
}

/** The id of a stored `what`. Text that could be no id is a 404 like any unknown id. */
export function parseId(what: string, text: string): string {
  if (!isId(text)) throw notFound(what, text);
  return text.toLowerCase();
}

/** A path parameter that holds the id of a stored `what`. */
export function IdParam(what: string, name = 'id'): ParameterDecorator {
  return documentHandler(
    Param(name, { transform: (text: string) => parseId(what, text) }),
    ApiParam({ name, description: `The ${what}'s id.`, type: String, format: 'uuid' }),
  );
}
