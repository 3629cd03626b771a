// A route's answer is the type that its handler declares, which the compiler has checked against the handler's code.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import type { Operation } from './refusals.js';
import { refTo } from './schema.js';

/** The name of a JSON answer's schema, and of one line's if it can come as lines, or else whether the handler returns `text` (or bytes) or `nothing`. */
export type Answer = { schema: string; lines?: string } | 'text' | 'nothing';

/** The answer of each operation in the controllers under `directory`, by its id. */
export function answersIn(directory: string): Map<string, Answer> {
  const files = readdirSync(directory, { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith('.controller.ts'),
  );
  return new Map(files.flatMap((name) => answersOf(name, readFileSync(join(directory, name), 'utf8'))));
}

export function answersOf(name: string, source: string): [id: string, Answer][] {
  const file = ts.createSourceFile(name, source, ts.ScriptTarget.Latest, true);
  const published = publishedTypes(file);
  const methods = file.statements.filter(ts.isClassDeclaration).flatMap(({ members }) => [...members]);
  return methods.filter(ts.isMethodDeclaration).flatMap((method): [string, Answer][] => {
    const id = operationId(method);
    if (id === undefined) return [];
    const awaited = argumentOf('Promise', method.type) ?? method.type;
    const [usual, other] = awaited && ts.isUnionTypeNode(awaited) ? awaited.types : [awaited];
    const lines = argumentOf('JsonLines', other)?.getText();
    const returned = other && !lines ? awaited : (argumentOf('Streamed', usual) ?? usual);
    const item = argumentOf('Page', returned);
    const type = (item ?? returned)?.getText() ?? '';
    if (published.has(type)) return [[id, { schema: item ? `${type}Page` : type, ...(lines && { lines }) }]];
    if (!item && type === 'void') return [[id, 'nothing']];
    if (!item && (type === 'string' || type === 'Buffer')) return [[id, 'text']];
    throw new Error(`The handler of ${id} in ${name} must return a type that it imports from a *.responses.ts file.`);
  });
}

/** Adds a JSON answer's schema to the operation's success. Returns a fault if that success cannot carry the answer. */
export function addAnswer({ operationId, responses }: Operation, answer: Answer | undefined): string[] {
  const [status = '', success] = Object.entries(responses).find(([code]) => code.startsWith('2')) ?? [];
  if (!answer || !success || '$ref' in success) return [`${operationId ?? ''} has no answer.`];
  const { description, content, ...rest } = success;
  if ((answer === 'nothing') !== (status === '204') || (answer === 'text') !== (content !== undefined)) {
    return [
      `${operationId ?? ''} needs status 204 if and only if it returns nothing, and \`produces\` likewise for text.`,
    ];
  }
  if (typeof answer === 'object') {
    const json = { 'application/json': { schema: { $ref: refTo(answer.schema) } } };
    const lines = answer.lines && { 'application/x-ndjson': { schema: { $ref: refTo(answer.lines) } } };
    responses[status] = { description, content: { ...json, ...lines }, ...rest };
  }
  return [];
}

/** The names that a file imports, as they are, from `*.responses.ts` files, where the generator will look them up. */
function publishedTypes({ statements }: ts.SourceFile): Set<string> {
  const names = statements.filter(ts.isImportDeclaration).flatMap(({ moduleSpecifier, importClause }) => {
    const bindings = importClause?.namedBindings;
    if (!/\.responses\.js.$/.test(moduleSpecifier.getText()) || !bindings || !ts.isNamedImports(bindings)) return [];
    return bindings.elements.filter(({ propertyName }) => !propertyName).map(({ name }) => name.text);
  });
  return new Set(names);
}

function operationId(method: ts.MethodDeclaration): string | undefined {
  const calls = (ts.getDecorators(method) ?? []).map(({ expression }) => expression).filter(ts.isCallExpression);
  const [options] = calls.find(({ expression }) => expression.getText() === 'Operation')?.arguments ?? [];
  if (!options || !ts.isObjectLiteralExpression(options)) return undefined;
  const id = options.properties.filter(ts.isPropertyAssignment).find(({ name }) => name.getText() === 'id');
  return id && ts.isStringLiteral(id.initializer) ? id.initializer.text : undefined;
}

/** `T`, if the type is `generic<T>`. */
function argumentOf(generic: string, type: ts.TypeNode | undefined): ts.TypeNode | undefined {
  return type && ts.isTypeReferenceNode(type) && type.typeName.getText() === generic
    ? type.typeArguments?.[0]
    : undefined;
}
