import { readdirSync, readFileSync } from 'node:fs';
import { referee } from '../referee.js';
import { currentName, RENAMED, storedNames } from './index.js';

const manifest = readFileSync(new URL('names.txt', import.meta.url), 'utf8')
  .trimEnd()
  .split('\n');
const today = new Set(storedNames(referee.rulebook));

describe('the manifest of stored names', () => {
  it('has every name in the rulebook; "npm run names" adds new ones', () => {
    expect([...today].filter((name) => !manifest.includes(name))).toEqual([]);
  });

  it('has no name that the rulebook has lost, unless renamed.ts says what became of it', () => {
    const lost = manifest.filter((name) => {
      const now = currentName(RENAMED, name.split(' '));
      return now !== null && !today.has(now.join(' '));
    });
    expect(lost).toEqual([]);
  });

  it('has every name in renamed.ts, and none of those is used again', () => {
    expect(Object.keys(RENAMED).filter((name) => today.has(name) || !manifest.includes(name))).toEqual([]);
  });

  it('keeps the names that clients see: missions, shapes and tokens stay, and no ability takes another id', () => {
    const isPublic = ([name, word]) => {
      const path = name.split(' ');
      return ['whole-mission', 'shape', 'dropped'].includes(path[0]) || (word !== null && path.length === 4);
    };
    expect(Object.entries(RENAMED).filter(isPublic)).toEqual([]);
  });
});

describe('a name', () => {
  const renamed = { 'step a': 'b', 'step a x': 'y', 'step b y': 'z', 'step b gone': null, 'effect e': null };

  it.each([
    ['step c x', 'step c x'],
    ['step a w', 'step b w'],
    ['step a x', 'step b z'],
    ['step a gone', undefined],
    ['effect e afterAction main', undefined],
  ])('%s is followed through every change to %s', (name, now) => {
    expect(currentName(renamed, name.split(' '))?.join(' ')).toBe(now);
  });
});

it('every step and effect that the source defines is listed in the rulebook', () => {
  const engine = new URL('..', import.meta.url);
  const defined = readdirSync(engine, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts') && !file.endsWith('.spec.ts'))
    .flatMap((file) => [
      ...readFileSync(new URL(file, engine), 'utf8').matchAll(/= (step|shipStep|effect)(?:<[^(]*>)?\(\s*'([^']+)'/g),
    ])
    .map(([, kind, name]) => `${kind === 'effect' ? kind : 'step'} ${name}`);
  expect(defined.length).toBeGreaterThan(100);
  expect(defined.filter((name) => !today.has(name))).toEqual([]);
});
