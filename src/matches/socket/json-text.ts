/** The JSON of some fields of a `T`. */
export type Written<T> = { [Field in keyof T]?: string };

/** The JSON of an object, some of whose fields have been written already. */
export function jsonOf<T extends object>(value: T, written: Written<T>): string {
  const rest = { ...value };
  let fields = '';
  for (const field in written) {
    fields += `,"${field}":${written[field] as string}`;
    rest[field] = undefined as T[typeof field];
  }
  const others = JSON.stringify(rest).slice(1, -1);
  return `{${others ? others + fields : fields.slice(1)}}`;
}

export const jsonListOf = <T>(items: readonly T[], write: (item: T) => string): string =>
  `[${items.map(write).join()}]`;

/** Texts by what they were written from, which must not change. It takes over those of `earlier` that it is asked for. */
export class Texts<Key> {
  private readonly texts = new Map<Key, string>();
  private readonly earlier: ReadonlyMap<Key, string> | undefined;

  constructor(earlier?: Texts<Key>) {
    this.earlier = earlier?.texts;
  }

  of<K extends Key>(key: K, write: (key: K) => string = JSON.stringify): string {
    let text = this.texts.get(key);
    if (text === undefined) this.texts.set(key, (text = this.earlier?.get(key) ?? write(key)));
    return text;
  }
}
