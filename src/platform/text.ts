import { malformedJson } from './http/json.js';

const DECODERS = {
  utf8: new TextDecoder('utf-8', { fatal: true }),
  utf16le: new TextDecoder('utf-16le', { fatal: true }),
  utf16be: new TextDecoder('utf-16be', { fatal: true }),
};

/**
 * The text of a `body` or `file` in UTF-8 or UTF-16, with or without a byte-order mark. No one library call reads all
 * of those: the Encoding Standard's `decode` needs the mark, and iconv-lite's `utf16` does not take UTF-8. JSON and lists open
 * with a Latin character, so the first two bytes say which it is.
 */
export function decodeText(bytes: Buffer, source: 'body' | 'file'): string {
  const [first, second] = bytes;
  let decoder = DECODERS.utf8;
  if (first === 0 || (first === 0xfe && second === 0xff)) decoder = DECODERS.utf16be;
  else if (second === 0 || (first === 0xff && second === 0xfe)) decoder = DECODERS.utf16le;
  try {
    // This drops a byte-order mark.
    return decoder.decode(bytes);
  } catch {
    throw malformedJson(`The ${source} is not valid ${decoder.encoding.toUpperCase()} text. Send it as UTF-8.`);
  }
}
