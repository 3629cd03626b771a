import { readdirSync, readFileSync } from 'node:fs';
import { pilotCard, shipType, type Slot, upgradeCard } from '../catalog/index.js';
import { identify } from '../core/index.js';
import * as conditions from './conditions/index.js';
import * as damage from './damage/index.js';
import * as pilots from './pilots/index.js';
import * as upgrades from './upgrades/index.js';
import type { Card } from './vocabulary/index.js';

const ROOT = 'src/engine/cards';
const SLOT_FOLDERS: Partial<Record<Slot, string>> = {
  ept: 'elite',
  amd: 'astromech',
  samd: 'salvaged-astromech',
  mod: 'modification',
};

const kebab = (name: string) =>
  name
    .toLowerCase()
    .replace(/\(.*\)|['"]/g, '')
    .match(/[a-z0-9]+/g)!
    .join('-');

function folderFor(type: Card['type'], id: string) {
  if (type === 'pilot') return `pilots/${kebab(shipType(pilotCard(id).ship).name)}`;
  if (type === 'upgrade') return `upgrades/${SLOT_FOLDERS[upgradeCard(id).slot] ?? upgradeCard(id).slot}`;
  return type === 'damage' ? 'damage' : 'conditions';
}

const filesFor = ({ type, ids }: Card) =>
  ids.map((card) => `${folderFor(type, card)}/${kebab(identify({ type, card }).name)}.ts`);

const files = readdirSync(ROOT, { recursive: true, encoding: 'utf8' })
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => /^(pilots|upgrades|damage|conditions)\/.*\.ts$/.test(file));

/** Each name that the pattern finds in the files, with its file. */
const namesIn = (some: string[], pattern: RegExp) =>
  some.flatMap((file) =>
    [...readFileSync(`${ROOT}/${file}`, 'utf8').matchAll(pattern)].map(([, name]) => ({ name: name!, file })),
  );

const specs = files.filter((file) => file.endsWith('.spec.ts'));
const cardFiles = files.filter((file) => !/(\.spec|\/index|\/vocabulary)\.ts$/.test(file));
const defined = namesIn(cardFiles, /^export const (\w+)/gm);
const tested = namesIn(specs, /^testCard\(\s*(\w+)/gm);
const listed: Record<string, Card> = { ...pilots, ...upgrades, ...conditions, ...damage };

describe('the card files', () => {
  it('define exactly the cards that the indexes list', () => {
    expect(defined.map(({ name }) => name).sort()).toEqual(Object.keys(listed).sort());
  });

  it('are named after their cards', () => {
    expect(defined.filter(({ name, file }) => name in listed && !filesFor(listed[name]!).includes(file))).toEqual([]);
  });

  it('have a spec beside them that tests each card with hooks', () => {
    const hasHooks = (card?: Card) => card && (card.faces ?? Object.keys(card.hooks).length > 0);
    const untested = defined.filter(
      ({ name, file }) =>
        hasHooks(listed[name]) &&
        !tested.some((spec) => spec.name === name && spec.file === file.replace(/ts$/, 'spec.ts')),
    );
    expect(untested).toEqual([]);
  });
});
