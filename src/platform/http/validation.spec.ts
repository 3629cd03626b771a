import 'reflect-metadata';
import { IsIn, IsInt, IsObject, IsOptional, Min } from 'class-validator';
import { Nested, NestedList, QueryBoolean, QueryInteger } from './dto-fields.js';
import { validated } from './validation.js';

class Seat {
  @IsIn(['red', 'blue']) side!: string;
  @IsOptional() @IsInt() @Min(1) ships: number = 3;
}

class Table {
  @IsOptional() @Nested(() => Seat) host?: Seat;
  @IsOptional() @NestedList(() => Seat) seats?: Seat[];
  @IsOptional() @IsObject() notes?: object;
}

class Filter {
  @IsOptional() @QueryInteger(0) after?: number;
  @IsOptional() @QueryBoolean() draft?: boolean;
}

it.each([
  [{ seats: [{ side: 'red' }, { side: 'green' }] }, 'seats[1].side must be one of the following values: red, blue.'],
  [{ host: {} }, 'host.side is required.'],
  [{ host: { side: 'red', ships: 'two' } }, 'host.ships must be an integer number.'],
  [{ host: { side: 'red', shps: 2 } }, 'host.shps is not a known field.'],
  [{ host: [] }, 'host must be an object.'],
  [{ seats: { side: 'red' } }, 'seats must be an array.'],
  [{ seats: [[]] }, 'each value in seats must be an object.'],
  [{ seats: [null] }, 'each value in seats must be an object.'],
  [{ notes: { constructor: 'x' } }, 'notes.constructor is not a known field.'],
  [{ toString: 1 }, 'toString is not a known field.'],
])('names the fault in %j', (body, detail) => {
  expect(() => validated(Table, body)).toThrow(expect.objectContaining({ status: 400, detail }));
});

it('takes null for a field left out, but leaves free-form JSON as it is', () => {
  const table = validated(Table, { host: null, seats: [{ side: 'red', ships: null }], notes: { a: null } });
  expect(table).toEqual({ seats: [{ side: 'red', ships: 3 }], notes: { a: null } });
});

it('refuses a body too wide to check quickly', () => {
  const notes = Object.fromEntries(Array.from({ length: 501 }, (_, index) => [`k${index}`, 0]));
  expect(() => validated(Table, { notes })).toThrow('notes has more than 500 fields');
  expect(() => validated(Table, { seats: Array(20_001).fill({}) })).toThrow('more than 8000 values');
});

it('reads a query strictly, apart from paging and cache-busting parameters', () => {
  expect(validated(Filter, { after: '12', draft: 'false', limit: '5', _: '1' }, 'query')).toMatchObject({
    after: 12,
    draft: false,
  });
  for (const after of ['', '1e3', '1.5', '-1', '2147483648', ['1', '2']]) {
    expect(() => validated(Filter, { after }, 'query')).toThrow(/^after must/);
  }
  expect(() => validated(Filter, { draft: 'yes' }, 'query')).toThrow('draft must be true or false');
  expect(() => validated(Filter, { drafts: 'true' }, 'query')).toThrow('drafts is not a known query parameter');
});
