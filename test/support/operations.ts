import { spec } from './contract.js';

export interface Operation {
  id: string;
  method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  path: string;
  auth: 'none' | 'optional' | 'required';
  parameters: any[];
  /** The schema of its body, if it takes one. */
  body: any;
}

export const resolve = (schema: any) =>
  schema?.$ref
    ? resolve(
        schema.$ref
          .split('/')
          .slice(1)
          .reduce((part, step) => part[step], spec),
      )
    : schema;

/** Every operation in openapi.yaml. */
export const OPERATIONS: Operation[] = Object.entries<any>(spec.paths).flatMap(([path, methods]) =>
  Object.entries<any>(methods).map(([method, { operationId, security, parameters = [], requestBody }]) => ({
    id: operationId,
    method: method.toUpperCase() as Operation['method'],
    path,
    auth: (['none', 'required', 'optional'] as const)[security.length]!,
    parameters: parameters.map(resolve),
    body: resolve(Object.values<any>(requestBody?.content ?? {})[0]?.schema),
  })),
);

/** The path with each `{parameter}` filled from `values`, or else with its example. */
export function fill({ path, parameters }: Operation, values: Record<string, string | undefined> = {}) {
  return path.replace(/\{(\w+)\}/g, (_, name) => {
    const { example, schema } = parameters.find((parameter) => parameter.in === 'path' && parameter.name === name);
    return values[name] ?? example ?? schema.example ?? schema.examples?.[0];
  });
}
