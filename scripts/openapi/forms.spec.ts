import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { packageFile } from '../../src/platform/package.js';
import { nameInnerSchemas } from './names.js';
import { makeWhole } from './numbers.js';
import { leaveRoom } from './open.js';
import { requestExample } from './request-examples.js';
import { refTo } from './schema.js';

const ref = (name: string) => ({ $ref: refTo(name) });
const object = (properties): any => ({ type: 'object', properties, required: Object.keys(properties) });
const number = (more = {}) => ({ type: 'number', ...more });

it.each(['openapi.yaml', 'asyncapi.yaml'])('%s reads alike as YAML 1.1 and 1.2', (name) => {
  const text = readFileSync(packageFile(name), 'utf8');
  expect(parse(text, { version: '1.1' })).toEqual(parse(text, { version: '1.2' }));
});

describe('a number', () => {
  it('is whole, unless it is marked or is one of several types', () => {
    const Ship = object({
      hull: number(),
      energy: { type: ['number', 'null'] },
      dice: { type: 'array', items: number() },
      odds: { type: 'array', items: number(), format: 'double' },
      id: { type: ['string', 'number'] },
      input: { anyOf: [number(), { type: 'array', items: number() }] },
    });
    expect(makeWhole({ Ship })).toEqual([]);
    expect(Ship.properties).toEqual({
      hull: { type: 'integer' },
      energy: { type: ['integer', 'null'] },
      dice: { type: 'array', items: { type: 'integer' } },
      odds: { type: 'array', items: number() },
      id: { type: ['string', 'number'] },
      input: { anyOf: [number(), { type: 'array', items: { type: 'integer' } }] },
    });
  });

  it('must be marked if it looks like a measure', () => {
    const Shot = object({ hitChance: number(), gap: number({ description: 'In millimetres.' }) });
    expect(makeWhole({ Shot })).toEqual([expect.stringMatching(/^Shot.hitChance/), expect.stringMatching(/^Shot.gap/)]);
  });
});

it('opens the enums and unions of answers, but not their tags, nor the enums of requests', () => {
  const event = (type, cause) => object({ type: { type: 'string', const: type }, text: { type: 'string' }, cause });
  const schemas: any = {
    Request: { type: 'string', enum: ['me'] },
    Hit: event('hit', { type: 'string', enum: ['attack', 'bomb'] }),
    Miss: event('miss', { type: 'integer' }),
    Event: { oneOf: [ref('Hit'), ref('Miss')], discriminator: { propertyName: 'type' } },
  };
  leaveRoom(schemas, ['Hit', 'Miss', 'Event']);
  expect(schemas.Request.enum).toEqual(['me']);
  expect(schemas.Hit.properties.type.const).toBe('hit');
  expect(schemas.Hit.properties.cause).not.toHaveProperty('enum');
  expect(schemas.Hit.properties.cause['x-extensible-enum']).toEqual(['attack', 'bomb']);
  expect(schemas.Event.anyOf).toEqual([ref('KnownEvent'), ref('UnknownEvent')]);
  expect(schemas.KnownEvent.oneOf).toEqual([ref('Hit'), ref('Miss')]);
  expect(schemas.UnknownEvent.properties).toEqual({ type: { type: 'string' }, text: { type: 'string' }, cause: {} });
});

it('names inner objects for their place, and leaves no union that holds itself', () => {
  const part = () => object({ id: { type: 'string' } });
  const schemas: any = {
    Ship: object({ abilities: { type: 'array', items: part() }, dial: { anyOf: [part(), { type: 'null' }] } }),
    Json: { anyOf: [{ type: 'string' }, { type: 'array', items: ref('Json') }] },
  };
  nameInnerSchemas(schemas);
  expect(schemas).toEqual({
    Ship: object({
      abilities: { type: 'array', items: ref('ShipAbility') },
      dial: { anyOf: [ref('ShipDial'), { type: 'null' }] },
    }),
    ShipAbility: part(),
    ShipDial: part(),
    Json: { description: 'Any JSON value.' },
  });
  expect(() => nameInnerSchemas({ Ship: object({ dial: part() }), ShipDial: part() })).toThrow('ShipDial names');
});

it('asks for an example of a required field, and guesses at no optional one', () => {
  const body = object({ mission: { type: 'string', examples: ['dogfight'] } });
  body.properties.expiresIn = { type: 'integer', minimum: 1 };
  expect(requestExample(body, {}, 'body')).toEqual({ mission: 'dogfight' });
  body.required.push('expiresIn');
  expect(() => requestExample(body, {}, 'body')).toThrow('body.expiresIn is required, so give it an example');
});
