/** The JSON of an object's fields without the braces, followed by those that it lacks because they are `written`. */
export function fieldsOf(value: object, written?: Record<string, string>): string {
  let fields = JSON.stringify(value).slice(1, -1);
  for (const field in written) fields += `${fields && ','}"${field}":${written[field] as string}`;
  return fields;
}

/** Unlike `join`, adding strings copies nothing until the frame is encoded. */
export const listOf = <T>(items: readonly T[], write: (item: T) => string): string =>
  `[${items.reduce((text, item) => `${text}${text && ','}${write(item)}`, '')}]`;

/** A few texts by what they were written from, which must not change. */
export class Texts<Key> {
  private readonly keys: Key[] = [];
  private readonly texts: string[] = [];

  /** It takes over the text that `earlier` has, if any. */
  of<K extends Key>(key: K, earlier: Texts<Key> | undefined, write: (key: K) => string = JSON.stringify): string {
    let text = this.find(key);
    if (text !== undefined) return text;
    text = earlier?.find(key) ?? write(key);
    this.keys.push(key);
    this.texts.push(text);
    return text;
  }

  private find(key: Key): string | undefined {
    const place = this.keys.indexOf(key);
    return place < 0 ? undefined : this.texts[place];
  }
}
