/** The JSON of an object's fields without the braces, followed by those that it lacks because they are `written`. */
export function fieldsOf(value: object, written?: Record<string, string>): string {
  let fields = JSON.stringify(value).slice(1, -1);
  for (const field in written) fields += `${fields && ','}"${field}":${written[field] as string}`;
  return fields;
}

/** Unlike `join`, adding strings copies nothing until the frame is encoded. */
export const listOf = <T>(items: readonly T[], write: (item: T) => string): string =>
  `[${items.reduce((text, item) => `${text}${text && ','}${write(item)}`, '')}]`;

/** A few texts by what they were written from, which must not change. It takes over those of `earlier` that it is asked for. */
export class Texts<Key> {
  private readonly own: Entries<Key> = { keys: [], texts: [] };
  private readonly earlier: Entries<Key> | undefined;

  constructor(earlier?: Texts<Key>) {
    this.earlier = earlier?.own;
  }

  of<K extends Key>(key: K, write: (key: K) => string = JSON.stringify): string {
    const known = textIn(this.own, key);
    if (known !== undefined) return known;
    const text = (this.earlier && textIn(this.earlier, key)) ?? write(key);
    this.own.keys.push(key);
    this.own.texts.push(text);
    return text;
  }
}

interface Entries<Key> {
  keys: Key[];
  texts: string[];
}

function textIn<Key>({ keys, texts }: Entries<Key>, key: Key): string | undefined {
  const place = keys.indexOf(key);
  return place < 0 ? undefined : texts[place];
}
