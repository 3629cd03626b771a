// Writes the client's types: the routes and schemas of openapi.yaml, with the frames of asyncapi.yaml among the schemas.
import { readFileSync, writeFileSync } from 'node:fs';
import openapiTS, { astToString } from 'openapi-typescript';
import { parse } from 'yaml';
import { closed } from './closed.js';

const document = parse(readFileSync('openapi.yaml', 'utf8'), closed);
const socket = parse(readFileSync('asyncapi.yaml', 'utf8'), (key, value) =>
  key === '$ref' ? value.replace(/^\.\/openapi\.yaml|\/schema$/, '') : closed(key, value),
);
for (const [name, { schema }] of Object.entries(socket.components.schemas)) document.components.schemas[name] = schema;

// To the documents it is any value. This marks the place for a type that says more.
document.components.schemas.Json = { const: 'any JSON' };

// A request may leave out a field that has a default.
const types = await openapiTS(document, { defaultNonNullable: false, silent: true });
// TypeScript lets an alias refer to itself, but not a member of an interface.
const JSON_VALUE = 'type Json = string | number | boolean | null | Json[] | { [key: string]: Json };\n';
writeFileSync('src/generated/api.ts', JSON_VALUE + astToString(types).replace('"any JSON"', 'Json'));
