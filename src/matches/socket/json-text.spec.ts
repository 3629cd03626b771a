import { jsonOf, Texts } from './json-text.js';

it.each([
  [{ a: 1, b: [2] }, {}],
  [{ a: 1, b: [2] }, { b: '[2]' }],
  [{ b: [2], c: undefined }, { b: '[2]' }],
  [{}, {}],
])('writes %j as JSON.stringify would, given %j', (value, written) => {
  expect(JSON.parse(jsonOf(value, written))).toEqual(value);
});

it('keeps a text for as long as each update asks for it, and no longer', () => {
  const first = new Texts<string>();
  for (const key of ['kept', 'dropped']) first.of(key, () => 'old');
  const second = new Texts(first);
  second.of('kept', () => 'new');
  const third = new Texts(second);
  expect(['kept', 'dropped'].map((key) => third.of(key, () => 'new'))).toEqual(['old', 'new']);
});
