import { isDeepStrictEqual } from 'node:util';
import {
  createFormatter,
  createParser,
  createProgram,
  DEFAULT_CONFIG,
  SchemaGenerator,
  type CompletedConfig,
} from 'ts-json-schema-generator';
import { modernise, nameIn, refTo, walk, type Schema, type Schemas } from './schema.js';
import { discriminateUnions, simplifyUnions } from './unions.js';

// The generator brings its own version of the compiler, whose types differ from ours.
type Program = ReturnType<typeof createProgram>;
type Declaration = Parameters<SchemaGenerator['createSchemaFromNodes']>[0][number];
const ALIAS_SYMBOL = 1 << 21;

/** Component schemas for the named types that the files matching `glob` export, and for every type they use. */
export function schemasOfTypes(names: Iterable<string>, glob: string, tsconfig: string): Schemas {
  const config: CompletedConfig = {
    ...DEFAULT_CONFIG,
    path: glob,
    tsconfig,
    skipTypeCheck: true,
    sortProps: false,
    discriminatorType: 'open-api',
  };
  const program = createProgram(config);
  const exported = exportedTypes(program);
  const generator = new SchemaGenerator(program, createParser(program, config), createFormatter(config), config);
  const schemas: Schemas = {};

  const add = (name: string): void => {
    const [declaration, rival] = exported.get(name) ?? [];
    if (rival) throw new Error(`Two different types are exported as ${name}. Rename one.`);
    if (!declaration) {
      const item = name.replace(/Page$/, '');
      if (item === name) throw new Error(`No *.responses.ts file exports a type named ${name}.`);
      schemas[name] = pageOf(item);
      add(item);
      return;
    }
    for (const [found, schema] of Object.entries(components(name, generator.createSchemaFromNodes([declaration])))) {
      if (found in schemas && !isDeepStrictEqual(schemas[found], schema)) {
        throw new Error(`${name} uses a type named ${found}, and so does another, but they differ. Rename one.`);
      }
      schemas[found] = schema;
    }
  };
  for (const name of names) add(name);
  simplifyUnions(schemas);
  discriminateUnions(schemas);
  return schemas;
}

function exportedTypes(program: Program): Map<string, Set<Declaration>> {
  const checker = program.getTypeChecker();
  const types = new Map<string, Set<Declaration>>();
  for (const path of program.getRootFileNames()) {
    const file = program.getSourceFile(path);
    const module = file && checker.getSymbolAtLocation(file);
    for (const symbol of module ? checker.getExportsOfModule(module) : []) {
      const { declarations, valueDeclaration } =
        symbol.flags & ALIAS_SYMBOL ? checker.getAliasedSymbol(symbol) : symbol;
      const declaration = declarations?.find((candidate) => candidate !== valueDeclaration);
      if (declaration) types.set(symbol.name, (types.get(symbol.name) ?? new Set<Declaration>()).add(declaration));
    }
  }
  return types;
}

function components(name: string, generated: object): Schemas {
  const { definitions, $schema, ...root } = JSON.parse(JSON.stringify(generated)) as Schema & { definitions: Schemas };
  // `Partial<Record<…>>` and its like are no names for a client's classes, so they are written out in place.
  const isNamed = (candidate: string): boolean => /^\w+$/.test(candidate);
  const schemas = Object.fromEntries(Object.entries({ [name]: root, ...definitions }).filter(([key]) => isNamed(key)));
  for (const component of Object.values(schemas)) {
    walk(component, (schema) => {
      while (schema.$ref && !isNamed(nameIn(schema.$ref))) {
        const { $ref, ...own } = schema;
        delete schema.$ref;
        Object.assign(schema, structuredClone(definitions[nameIn($ref)]), own);
      }
      if (schema.$ref) schema.$ref = refTo(nameIn(schema.$ref));
      // A `@discriminator` tag is not needed: every union is discriminated afterwards, in one way.
      if (schema.discriminator && schema.oneOf) {
        schema.anyOf = schema.oneOf;
        delete schema.oneOf;
        delete schema.discriminator;
        delete schema.required;
        delete schema.type;
      }
      // `undefined` is no value in JSON.
      if (schema.anyOf) schema.anyOf = schema.anyOf.filter((member) => !('not' in member));
      // A later release may add fields, and a client built from this document must go on working.
      if (schema.additionalProperties === false) {
        delete schema.additionalProperties;
        schema.properties ??= {};
      }
      modernise(schema);
    });
  }
  return schemas;
}

function pageOf(item: string): Schema {
  return {
    type: 'object',
    properties: {
      items: { type: 'array', items: { $ref: refTo(item) } },
      nextCursor: {
        type: ['string', 'null'],
        description: 'Send it as `cursor` for the next page. Null on the last.',
        examples: [null],
      },
    },
    required: ['items', 'nextCursor'],
  };
}
