import { Injectable, type ArgumentMetadata, type PipeTransform, type Type } from '@nestjs/common';
import { plainToInstance } from 'class-transformer';
import { validateSync, type ValidationError } from 'class-validator';
import { rulesOf } from './dto-rules.js';
import { formatPath, type Path } from './json.js';
import { Problem } from './problem.js';
import type { FieldError } from './problem.responses.js';

const MAX_ERRORS = 10;
// class-transformer takes time in the square of an object's fields, and class-validator is slow on each value.
const MAX_FIELDS = 500;
const MAX_VALUES = 8_000;

const NOT_DTOS: unknown[] = [undefined, Object, Array, String, Number, Boolean];
/** A client may page through a catalogue that comes whole, or add `_=…` to get past a cache. */
const HARMLESS_PARAMETER = /^(limit|cursor|_.*)$/;

/** Checks every `@Body()`, `@Query()` and `@MessageBody()` whose type is a class. A body typed `unknown` reaches the handler as sent. */
@Injectable()
export class DtoPipe implements PipeTransform {
  transform(value: unknown, { type, metatype }: ArgumentMetadata): unknown {
    if ((type !== 'body' && type !== 'query') || NOT_DTOS.includes(metatype)) return value;
    return validated(metatype as Type<object>, type === 'query' ? { ...(value as object) } : value, type);
  }
}

/**
 * Turns plain JSON into a DTO, or throws a 400 problem that names each field at fault. A field that the DTO lacks is
 * a fault, and `null` stands for a field left out.
 */
export function validated<T extends object>(dto: Type<T>, value: unknown = {}, source = 'body'): T {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    throw new Problem(400, 'invalid-request', `The ${source} must be a JSON object.`);
  }
  assertTransformable(value, [], { values: 0 });
  const instance = plainToInstance(dto, value);
  forgetNulls(instance);
  const faults = validateSync(instance, { whitelist: true, forbidNonWhitelisted: true, forbidUnknownValues: false });
  const errors = faults
    .filter(
      ({ property, constraints }) =>
        !(source === 'query' && constraints?.whitelistValidation && HARMLESS_PARAMETER.test(property)),
    )
    .flatMap((fault) => fieldErrors(fault, [], source === 'query' ? 'query parameter' : 'field'));
  if (errors.length > 0) throw invalidRequest(errors.slice(0, MAX_ERRORS));
  return instance;
}

export function invalidRequest(errors: FieldError[]): Problem {
  return new Problem(400, 'invalid-request', `${errors.map(({ message }) => message).join('; ')}.`, { errors });
}

/** What class-validator's `whitelist` does to a DTO and those in it, without the cost of validating them twice. */
export function dropUnknownFields(value: unknown): void {
  if (typeof value !== 'object' || value === null || value.constructor.name === 'Object') return;
  for (const [key, child] of Object.entries(value)) {
    if (Array.isArray(value) || rulesOf(value.constructor).some(({ propertyName }) => propertyName === key))
      dropUnknownFields(child);
    else Reflect.deleteProperty(value, key);
  }
}

function assertTransformable(value: unknown, path: Path, seen: { values: number }): void {
  if (typeof value !== 'object' || value === null) return;
  const refuse = (at: Path, fault: string): Problem =>
    invalidRequest([{ field: formatPath(at), message: `${formatPath(at) || 'The request'} ${fault}` }]);
  const isList = Array.isArray(value);
  const size = isList ? value.length : Object.keys(value).length;
  if ((seen.values += size) > MAX_VALUES) throw refuse([], `holds more than ${MAX_VALUES} values`);
  if (!isList && size > MAX_FIELDS) throw refuse(path, `has more than ${MAX_FIELDS} fields`);
  for (const [key, child] of Object.entries(value)) {
    // class-transformer drops `toString` and its like unseen, and tries to call `constructor`.
    if (key in Object.prototype) throw refuse([...path, key], 'is not a known field');
    assertTransformable(child, [...path, isList ? Number(key) : key], seen);
  }
}

/** `@IsOptional()` lets null through to code that expects undefined, or the field's default. */
function forgetNulls(value: unknown): void {
  if (Array.isArray(value)) {
    value.forEach(forgetNulls);
    return;
  }
  if (typeof value !== 'object' || value === null || value.constructor.name === 'Object') return;
  const fields = value as Record<string, unknown>;
  for (const key of Object.keys(fields)) {
    if (fields[key] === null) fields[key] = new (value.constructor as Type<Record<string, unknown>>)()[key];
    else forgetNulls(fields[key]);
  }
}

function fieldErrors(fault: ValidationError, parent: Path, noun: string): FieldError[] {
  const path = [...parent, Array.isArray(fault.target) ? Number(fault.property) : fault.property];
  const field = formatPath(path);
  const constraints = Object.entries(fault.constraints ?? {}).filter(([name]) => name !== 'nestedValidation');
  // A value of the wrong type fails every other constraint too, and its type is the one worth telling.
  const [name, text] =
    constraints.find(([name]) => /^is(String|Int|Number|Boolean|Array|Object)$/.test(name)) ?? constraints[0] ?? [];
  if (text === undefined) {
    if (fault.constraints?.nestedValidation) return [{ field, message: `${field} must be an object` }];
    return (fault.children ?? []).slice(0, MAX_ERRORS).flatMap((child) => fieldErrors(child, path, noun));
  }
  if (name === 'whitelistValidation') return [{ field, message: `${field} is not a known ${noun}` }];
  if (fault.value === undefined) return [{ field, message: `${field} is required` }];
  const ownName = new RegExp(`^(each value in |all )?${fault.property}\\b`);
  return [{ field, message: ownName.test(text) ? text.replace(ownName, `$1${field}`) : `${field}: ${text}` }];
}
