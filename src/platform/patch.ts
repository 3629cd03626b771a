/** One step of an RFC 6902 patch. */
export interface PatchOperation {
  /** @example "replace" */
  op: string;
  /** @example "/ships/0/shields" */
  path: string;
  value?: unknown;
}

type Fields = Record<string, unknown>;

const isContainer = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

/** A field named like `toString` reads as a function where it is absent. */
const own = (value: unknown): unknown => (typeof value === 'function' ? undefined : value);

/**
 * The steps that turn the JSON of `before` into that of `after`. A field that is undefined counts as absent. Their
 * values are shared with `after`, so write them out before it changes.
 *
 * Every command needs one, so this builds a path only for a value that differs. `compare` in fast-json-patch builds one
 * for each value that it visits, which takes a twelfth of a command's time.
 */
export function patchBetween(before: object, after: object): PatchOperation[] {
  const steps: PatchOperation[] = [];
  const trail: (string | number)[] = [];

  function pathTo(key: string | number): string {
    let path = '';
    for (const part of trail) path += `/${escaped(part)}`;
    return `${path}/${escaped(key)}`;
  }

  function compare(key: string | number, was: unknown, now: unknown): void {
    if (was === now) return;
    if (was === undefined) steps.push({ op: 'add', path: pathTo(key), value: now });
    else if (now === undefined) steps.push({ op: 'remove', path: pathTo(key) });
    else if (isContainer(was) && isContainer(now) && Array.isArray(was) === Array.isArray(now)) {
      trail.push(key);
      descend(was, now);
      trail.pop();
    } else steps.push({ op: 'replace', path: pathTo(key), value: now });
  }

  function descend(was: Fields, now: Fields): void {
    if (Array.isArray(was) && Array.isArray(now)) {
      // From the end, so that no removal moves the next.
      for (let place = was.length - 1; place >= now.length; place--) steps.push({ op: 'remove', path: pathTo(place) });
      for (let place = 0; place < now.length; place++) {
        if (place >= was.length) compare(place, undefined, now[place] ?? null);
        else if (was[place] !== now[place]) compare(place, was[place] ?? null, now[place] ?? null);
      }
      return;
    }
    // Looking a field up in the other object is the slow part, so new fields are sought only if the counts differ.
    let unmatched = 0;
    for (const key in was) {
      const old = was[key];
      if (old === undefined) continue;
      const value = own(now[key]);
      if (value !== undefined) unmatched--;
      if (old !== value) compare(key, old, value);
    }
    for (const key in now) if (now[key] !== undefined) unmatched++;
    if (unmatched > 0) for (const key in now) if (own(was[key]) === undefined) compare(key, undefined, now[key]);
  }

  descend(before as Fields, after as Fields);
  return steps;
}

const escaped = (key: string | number): string | number =>
  typeof key === 'string' && /[~/]/.test(key) ? key.replaceAll('~', '~0').replaceAll('/', '~1') : key;
