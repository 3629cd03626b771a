import { StreamableFile } from '@nestjs/common';
import { Readable } from 'node:stream';

/** The JSON of a `T` with one list of any length, which is read and written a batch at a time. */
export class Streamed<T extends object, List extends keyof T> extends StreamableFile {
  constructor(others: Omit<T, List>, list: List, batches: AsyncIterable<T[List]>) {
    super(Readable.from(pieces(others, String(list), batches), { objectMode: false }), {
      type: 'application/json; charset=utf-8',
    });
  }
}

/** Any number of `T`, one on each line. */
export class JsonLines<T> extends StreamableFile {
  static readonly TYPE = 'application/x-ndjson';

  constructor(batches: AsyncIterable<readonly T[]>) {
    super(Readable.from(lines(batches), { objectMode: false }), { type: JsonLines.TYPE });
  }
}

async function* lines(batches: AsyncIterable<readonly unknown[]>): AsyncGenerator<string> {
  for await (const batch of batches) yield batch.map((item) => `${JSON.stringify(item)}\n`).join('');
}

async function* pieces(others: object, list: string, batches: AsyncIterable<unknown>): AsyncGenerator<string> {
  yield JSON.stringify({ ...others, [list]: [] }).slice(0, -']}'.length);
  let separator = '';
  for await (const batch of batches) {
    const items = JSON.stringify(batch).slice(1, -1);
    if (items === '') continue;
    yield separator + items;
    separator = ',';
  }
  yield ']}';
}
