export const REMOVED_NAME = 'Removed player';

/**
 * What two names share when they differ only in case, spacing, composition or invisible characters. It is stored, and
 * made here because the database's `lower` depends on its locale. The trip through upper case makes "ß" meet "ss".
 */
export function nameKey(name: string): string {
  const visible = name.replace(/\p{Default_Ignorable_Code_Point}/gu, '').normalize('NFKC');
  return visible.replace(/\s+/g, ' ').trim().toLowerCase().toUpperCase().toLowerCase().normalize('NFKC');
}

/** Draws nothing, though Unicode counts it as neither a space nor ignorable: blank Braille, and a null notehead. */
const BLANK = /^[\s\p{Default_Ignorable_Code_Point}\p{M}\p{Cf}\u2800\u{1d159}\ufffc]*$/u;
const FALSE_SPACE = /[\u2800\u{1d159}\ufffc]/u;

/** The scripts that have letters which look like one another's. Others may be mixed freely, as Japanese does. */
const LOOK_ALIKE_SCRIPTS = [
  'Latin',
  'Cyrillic',
  'Greek',
  'Armenian',
  'Cherokee',
  'Coptic',
  'Lisu',
  'Canadian_Aboriginal',
  'Tifinagh',
].map((script) => ({ script, letter: new RegExp(`\\p{Script=${script}}`, 'u') }));

/** Why a new player may not have a name that is otherwise well formed, if there is a reason. */
export function objectionToName(name: string): string | undefined {
  if (BLANK.test(name) || FALSE_SPACE.test(name))
    return 'name must not look blank, or hold a character that only looks like a space';
  const key = nameKey(name);
  if (key === nameKey(REMOVED_NAME)) return 'name is reserved';
  const mixed = key
    .split(' ')
    .map((word) => LOOK_ALIKE_SCRIPTS.filter(({ letter }) => letter.test(word)).map(({ script }) => script))
    .find((scripts) => scripts.length > 1);
  return mixed && `name must not mix ${mixed.join(' and ')} letters in one word`;
}

/** Each Latin letter, and the Cyrillic and Greek ones that are drawn the same. */
const TWINS = {
  a: '\u0410\u0430\u0391\u03b1',
  b: '\u0412\u0392',
  c: '\u0421\u0441',
  d: '\u0501',
  e: '\u0415\u0435\u0395',
  h: '\u041d\u04bb\u0397',
  i: '\u0406\u0456\u0399\u03b9',
  j: '\u0408\u0458\u03f3',
  k: '\u041a\u039a\u03ba',
  l: '\u04cf',
  m: '\u041c\u039c',
  n: '\u039d',
  o: '\u041e\u043e\u039f\u03bf',
  p: '\u0420\u0440\u03a1\u03c1',
  q: '\u051a\u051b',
  s: '\u0405\u0455',
  t: '\u0422\u03a4',
  u: '\u03c5',
  v: '\u03bd',
  w: '\u051c\u051d',
  x: '\u0425\u0445\u03a7\u03c7',
  y: '\u0423\u0443\u04ae\u03a5',
  z: '\u0396',
};

/** The name that a reader of Latin letters would take this one for. */
export const inLatinLetters = (name: string): string =>
  Array.from(
    name.normalize('NFKC'),
    (letter) => Object.entries(TWINS).find(([, twins]) => twins.includes(letter))?.[0] ?? letter,
  ).join('');
