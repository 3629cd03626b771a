// From text to lines, phrases and words. Nothing here knows a card.
import { stem } from '../names.js';

export interface Word {
  /** As written. */
  text: string;
  stem: string;
  /** It is inside round brackets. */
  aside: boolean;
}

/** Words with no punctuation between them that would end a card's name. */
export interface Phrase {
  words: Word[];
  /** It follows a plus or is in square brackets, as upgrades are. */
  added: boolean;
}

export interface Line {
  /** From 1. */
  number: number;
  text: string;
  /** Its indent and bullet. A line's number counts as the bullet `1`. */
  margin: string;
  afterBlank: boolean;
  phrases: Phrase[];
}

const ENTITIES: Partial<Record<string, string>> = {
  amp: '&',
  quot: '"',
  apos: "'",
  '#39': "'",
  nbsp: ' ',
  mdash: '—',
  ndash: '–',
};
const MARGIN = /^\s*(?:\d{1,2}\s*[.)•·:](?!\d)\s*|(?:[-–—•·*+>◦▪‣]\s*)+)?/;
const BREAK = /([,;:+&|[\]•·–—\t]|\s-\s|\s{2,}|\s\/\s|\.(?=\s*$))/;

/** Markup from forums and chat is dropped, and HTML's line breaks become lines. */
export const withoutMarkup = (text: string): string =>
  text
    .replace(/\r\n?/g, '\n')
    .replace(/<br\s?\/?>\n?|<\/(?:p|div|li|tr)>\n?/gi, '\n')
    .replace(/<\/td>/gi, '\t')
    .replace(
      /<\/?[a-z][^<>\n]{0,2000}>|\[\/?(?:b|i|u|url|color|size|font|list|quote|code|\*)(?:=[^[\]\n]{0,2000})?\]|\*\*|`/gi,
      '',
    )
    .replace(/&(#?\w{1,6});/g, (whole, name: string) => ENTITIES[name] ?? whole);

function phrasesIn(text: string): Phrase[] {
  const phrases: Phrase[] = [];
  let [round, square, added] = [0, 0, false];
  for (const [place, piece] of text.split(BREAK).entries()) {
    if (place % 2 === 1) {
      square = Math.max(0, square + Number(piece === '[') - Number(piece === ']'));
      added ||= piece === '+';
      continue;
    }
    const words: Word[] = [];
    for (const [token] of piece.replaceAll('×', 'x').matchAll(/[()]|\bw\/|(?:(?<!\w)-(?=\d))?[^\s()/]+/g)) {
      if (token === '(' || token === ')') round = Math.max(0, round + (token === '(' ? 1 : -1));
      else if (/[\p{L}\p{N}]/u.test(token)) words.push({ text: token, stem: stem(token), aside: round > 0 });
    }
    if (words.length === 0) continue;
    phrases.push({ words, added: added || square > 0 });
    added = false;
  }
  return phrases;
}

/** Those that hold any word. */
export function linesOf(texts: readonly string[]): Line[] {
  const lines = texts.map((text, index): Line => {
    const margin = MARGIN.exec(text)?.[0] ?? '';
    return {
      number: index + 1,
      text: text.trim(),
      margin: margin.replace(/\d+/, '1').replace(/(?<=\S)\s+/g, ''),
      afterBlank: !/[\p{L}\p{N}]/u.test(texts[index - 1] ?? ''),
      phrases: phrasesIn(text.slice(margin.length)),
    };
  });
  return lines.filter(({ phrases }) => phrases.length > 0);
}
