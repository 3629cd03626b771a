// Request fields that missions and matches share, each declared once for the validator and the OpenAPI document.
import type { Type } from '@nestjs/common';
import type { ApiPropertyOptions } from '@nestjs/swagger';
import { ArrayMaxSize, IsArray, IsInt, IsObject, IsString, Length, Max, Min, ValidateBy } from 'class-validator';
import { isId, Nested, NestedList, Problem, schemaRef } from '../platform/index.js';
import { Field } from '../rules/fields.js';

type Documentation = Pick<ApiPropertyOptions, 'description' | 'example'> & { required?: boolean };

const MAX_NAME = 200;
const MAX_COUNTERS = 30;

export const optional = (description?: string, example?: unknown): Documentation => ({
  required: false,
  description,
  example,
});

/** An id or some other short text. */
export function Name(documentation: Documentation = {}): PropertyDecorator {
  return Field(
    { ...documentation, type: 'string', minLength: 1, maxLength: MAX_NAME },
    IsString(),
    Length(1, MAX_NAME),
  );
}

export function Names(maxItems: number, documentation: Documentation): PropertyDecorator {
  return Field(
    { ...documentation, type: 'array', items: { type: 'string', maxLength: MAX_NAME }, maxItems },
    IsArray(),
    ArrayMaxSize(maxItems),
    IsString({ each: true }),
    Length(1, MAX_NAME, { each: true }),
  );
}

export function Whole(minimum: number, maximum: number, documentation: Documentation = {}): PropertyDecorator {
  return Field({ ...documentation, type: 'integer', minimum, maximum }, IsInt(), Min(minimum), Max(maximum));
}

export function Part(dto: Type, documentation: Documentation = {}): PropertyDecorator {
  return Field(
    { ...documentation, type: dto },
    Nested(() => dto),
  );
}

export function Parts(dto: Type, maxItems: number, documentation: Documentation = {}): PropertyDecorator {
  return Field(
    { ...documentation, type: [dto], maxItems },
    NestedList(() => dto),
    ArrayMaxSize(maxItems),
  );
}

/** Whole numbers by name, such as a ship's tokens. Without `names`, any id will do. */
export function Counters(maximum: number, documentation: Documentation, names?: readonly string[]): PropertyDecorator {
  const fits = ([name, count]: [string, unknown]): boolean =>
    (names?.includes(name) ?? /^[a-z\d-]{1,60}$/i.test(name)) &&
    Number.isInteger(count) &&
    Number(count) >= 0 &&
    Number(count) <= maximum;
  const validate = (value: unknown): boolean => {
    const entries = Object.entries(value ?? {});
    return entries.length <= MAX_COUNTERS && entries.every(fits);
  };
  const keys = names ? `any of ${names.join(', ')}` : `up to ${MAX_COUNTERS} ids`;
  return Field(
    { ...documentation, type: Object, additionalProperties: { type: 'integer', minimum: 0, maximum } },
    IsObject(),
    ValidateBy({
      name: 'counters',
      validator: { validate, defaultMessage: () => `$property must map ${keys} to whole numbers from 0 to ${maximum}` },
    }),
  );
}

export function Xws(documentation: Documentation): PropertyDecorator {
  return Field({ ...documentation, allOf: [schemaRef('XwsSquad')] }, IsObject());
}

export function MissionOptions(description: string): PropertyDecorator {
  return Field({ description, required: false, allOf: [schemaRef('OptionValues')] }, IsObject());
}

export function PlayerId(description: string): PropertyDecorator {
  const validator = {
    validate: (value: unknown) => value === 'me' || isId(value),
    defaultMessage: () => "$property must be a player's id, or me",
  };
  return Field(
    { ...optional(`${description} A player's id, or \`me\`.`), type: 'string' },
    ValidateBy({ name: 'playerId', validator }),
  );
}

/** The player that a `PlayerId` names. */
export function playerIn(filter: string, callerId: string | undefined): string {
  if (filter !== 'me') return filter.toLowerCase();
  if (callerId !== undefined) return callerId;
  throw new Problem(401, 'token-required', 'To filter by "me", send "Authorization: Bearer <token>".');
}
