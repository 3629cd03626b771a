/** The JSON of some fields of a `T`. */
export type Written<T> = { [Field in keyof T]?: string };

/** The JSON of an object's fields without the braces, followed by those that it lacks because they are `written`. */
export function fieldsOf<T extends object>(value: T, written?: Written<T>): string {
  let fields = JSON.stringify(value).slice(1, -1);
  for (const field in written) fields += `${fields && ','}"${field}":${written[field] as string}`;
  return fields;
}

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
