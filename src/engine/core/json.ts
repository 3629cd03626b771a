export type Json = string | number | boolean | null | Json[] | { [key: string]: Json };

/**
 * With every optional field written, if only as undefined, which counts as absent. All such records of a kind have one
 * layout in memory, which keeps the code that reads them fast.
 */
export type Complete<T> = { [K in keyof Required<T>]: T[K] };

/** A deep copy of plain data, as JSON would carry it. Several times faster than `structuredClone`. */
export function copyJson<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copyJson) as T;
  const copy = {} as T;
  for (const key in value) {
    const item = value[key];
    if (item !== undefined) copy[key] = typeof item === 'object' ? copyJson(item) : item;
  }
  return copy;
}

type Fields = Record<string, unknown>;

/** Whether two pieces of plain data are equal, whatever the order of their fields. */
export function isSameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  if (Array.isArray(a)) {
    if (!Array.isArray(b) || a.length !== b.length) return false;
    for (let place = 0; place < a.length; place++) {
      if (a[place] !== b[place] && !isSameJson(a[place], b[place])) return false;
    }
    return true;
  }
  let unmatched = 0;
  for (const key in a) {
    const own = (a as Fields)[key];
    const other = (b as Fields)[key];
    if (own !== other && !isSameJson(own, other)) return false;
    if (own !== undefined) unmatched++;
  }
  for (const key in b) if ((b as Fields)[key] !== undefined) unmatched--;
  return unmatched === 0 && !Array.isArray(b);
}

/** Takes the first `item` out of `list`, and says whether there was one. */
export function removeFrom<T>(list: T[], item: T): boolean {
  const index = list.indexOf(item);
  if (index >= 0) list.splice(index, 1);
  return index >= 0;
}
