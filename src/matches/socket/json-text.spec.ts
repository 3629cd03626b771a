import { fieldsOf, Texts } from './json-text.js';

it.each([
  [{ a: 1 }, {}, '"a":1'],
  [{ a: 1, b: undefined }, { b: '[2]' }, '"a":1,"b":[2]'],
  [{ b: undefined }, { b: '[2]' }, '"b":[2]'],
])('writes the fields of %j, and then %j', (value, written, text) => {
  expect(fieldsOf(value, written)).toBe(text);
});

it('keeps a text for as long as each update asks for it, and no longer', () => {
  const [first, second, third] = [new Texts(), new Texts(), new Texts()];
  for (const key of ['kept', 'dropped']) first.of(key, undefined, () => 'old');
  second.of('kept', first, () => 'new');
  expect(['kept', 'dropped'].map((key) => third.of(key, second, () => 'new'))).toEqual(['old', 'new']);
});
