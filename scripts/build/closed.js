/**
 * A reviver for the documents, which narrows each open enum and union to what this release knows. TypeScript checks
 * nothing at run time, so it loses nothing by that, and can tell the members of a union apart.
 */
export function closed(_key, value) {
  if (value?.['x-extensible-union']) return { description: value.description, ...value.anyOf[0] };
  const known = value?.['x-extensible-enum'];
  return known ? { ...value, enum: [value.type].flat().includes('null') ? [...known, null] : known } : value;
}
