// What people call cards and ships: printed names, short names, parts of names and slips of the finger.
import { distance } from 'fastest-levenshtein';
import { type PilotCard, PILOTS, SHIP_TYPES, type ShipType, type UpgradeCard, UPGRADES } from '../catalog/index.js';
import { flatten, spellingsOfPilot, spellingsOfShip, spellingsOfUpgrade } from './spelling.js';

/** How far what was written is from a name. A misspelling adds one more for each wrong letter. */
export const EXACT = 0;
const SHORTENED = 1;
const PART = 2;
export const MISSPELT = 3;

export interface Named<T> {
  item: T;
  gap: number;
}

const SHORT_NAMES: Record<string, string[]> = {
  advancedcloakingdevice: ['ACD'],
  advancedprotontorpedoes: ['APT'],
  advancedsensors: ['AS', 'AdvS'],
  advtargetingcomputer: ['ATC'],
  autothrusters: ['AT', 'autos'],
  blackmarketslicertools: ['BMST'],
  chewbacca: ['Chewie', 'Chewy'],
  drawtheirfire: ['DTF'],
  emperorpalpatine: ['Palp', 'Palpy'],
  engineupgrade: ['EU'],
  experimentalinterface: ['EI'],
  extramunitions: ['EM'],
  firecontrolsystem: ['FCS'],
  flightassistastromech: ['FAA'],
  guidancechips: ['GC'],
  heavylasercannon: ['HLC'],
  howlrunner: ['Howl'],
  integratedastromech: ['IA'],
  ioncannonturret: ['ICT', 'Ion Turret'],
  lightweightframe: ['LWF'],
  lonewolf: ['LW'],
  longrangescanners: ['LRS'],
  marksmanship: ['Marksman'],
  millenniumfalcon: ['MF'],
  omegaleader: ['OL'],
  protonrockets: ['Prockets'],
  pushthelimit: ['PtL'],
  quickdraw: ['QD'],
  r3a2: ['Stressbot'],
  rearadmiralchiraneau: ['RAC'],
  royalguardtie: ['RGT'],
  specialopstraining: ['SOT'],
  stealthdevice: ['SD'],
  theinquisitor: ['Inky', 'Inquis'],
  twinionenginemkii: ['TIE Mk. II'],
  twinlaserturret: ['TLT'],
  veteraninstincts: ['VI'],
};

const ABBREVIATIONS = new Map(
  Object.entries({
    advanced: 'adv',
    captain: 'capt cpt',
    colonel: 'col',
    commander: 'cmdr',
    lieutenant: 'lt',
    mkii: 'mk2',
    specialist: 'spec',
    squadron: 'sqdn sqd sqn sq squad',
    torpedo: 'torp torps torpedoes torpedos',
    veteran: 'vet',
  }).flatMap(([word, others]) => others.split(' ').map((other) => [other, word] as const)),
);

/** People leave these out of a name. */
const DROPPED = ['the', 'pilot', 'squadron', 'class'];

/** Alone, these stand for no card. */
const COMMON = new Set(
  `${DROPPED.join(' ')} a ace admiral advanced and astromech black blue bomb cannon captain cargo colonel commander crew droid for
  general gold green hardpoint imperial leader lieutenant major missile of on one rebel red ship system team test tie to torpedo
  turret two upgrade veteran wing`.split(/\s+/),
);

/** One spelling for a word, its plural and its abbreviations. */
export function stem(word: string): string {
  const flat = flatten(word);
  return ABBREVIATIONS.get(flat) ?? (/[^s]s$/.test(flat) && flat.length > 3 ? flat.slice(0, -1) : flat);
}

const stemsOf = (name: string): string[] =>
  name
    .split(/[\s/]+|-(?=class)/)
    .map(stem)
    .filter(Boolean);

/** A word may be written in pieces, as "R2-D2" is, so stems are compared without their spaces and their last "s". */
export const keyOf = (stems: readonly string[]): string => stems.join('').replace(/(?<=...)s$/, '');

function* keysOf(name: string, spellings: readonly string[]): Generator<[string, number]> {
  for (const spelling of [name, ...spellings]) {
    yield [keyOf(stemsOf(spelling)), EXACT];
    yield [keyOf([flatten(spelling)]), EXACT];
  }
  const stems = stemsOf(name);
  for (const dropped of [['the'], ['the', 'pilot'], ['the', 'squadron'], DROPPED]) {
    const kept = stems.filter((word) => !dropped.includes(word));
    if (kept.length > 0) yield [keyOf(kept), SHORTENED];
  }
  for (let from = 0; from < stems.length; from++) {
    for (let to = from + 1; to <= stems.length; to++) {
      const part = stems.slice(from, to);
      const isTelling = part.length > 1 ? !DROPPED.includes(part[0] ?? '') : !COMMON.has(part[0] ?? '');
      if (isTelling && /^(.{3,}|[a-z]\d)$/.test(part.join('')) && /[a-z]/.test(part.join('')))
        yield [keyOf(part), PART];
    }
  }
}

export class Names<T extends { name: string; xws: string }> {
  private readonly byKey = new Map<string, Named<T>[]>();

  constructor(items: readonly T[], spellingsOf: (item: T) => string[]) {
    for (const item of items) {
      const short = SHORT_NAMES[item.xws.replace(/-.*/, '')] ?? [];
      for (const [key, gap] of keysOf(item.name, [...spellingsOf(item), ...short])) {
        const named = this.byKey.get(key) ?? [];
        if (!named.some((other) => other.item === item)) this.byKey.set(key, [...named, { item, gap }]);
      }
    }
  }

  /** In the catalogue's order, so that a reprint follows the card that it is named after. */
  called(key: string): readonly Named<T>[] {
    return this.byKey.get(key) ?? [];
  }

  /** What it would be with a letter or two put right; `more` allows further ones. It searches every name, so it is slow. */
  nearly(key: string, more = 0): Named<T>[] {
    const most = (key.length < 6 ? 0 : key.length < 10 ? 1 : 2) + (key.length < 4 ? 0 : more);
    const found = new Map<T, number>();
    for (const [other, named] of most > 0 ? this.byKey : []) {
      const wrong = Math.abs(other.length - key.length) > most ? Infinity : distance(key, other);
      // "R5-D9" is no slip for "R5-D8" or "R5-P9": cards differ by a digit.
      if (wrong > most || (more === 0 && other.replace(/\D/g, '') !== key.replace(/\D/g, ''))) continue;
      for (const { item, gap } of named)
        found.set(item, Math.min(found.get(item) ?? Infinity, MISSPELT + wrong + gap / 4));
    }
    return [...found].map(([item, gap]) => ({ item, gap }));
  }

  /** Those that someone who wrote this may have meant, likeliest first, and all about as likely. */
  suggest(text: string, fits: (item: T) => boolean): T[] {
    const stems = stemsOf(text.slice(0, 60));
    const searches = [
      () => this.called(keyOf(stems)),
      () => this.called(keyOf([flatten(text)])),
      () => this.nearly(keyOf(stems), 1),
      () => (stems.length > 1 ? stems.flatMap((word) => this.called(keyOf([word]))) : []),
    ];
    for (const search of searches) {
      const named = search().filter(({ item }) => fits(item));
      const least = Math.min(...named.map(({ gap }) => gap));
      if (named.length > 0) return [...new Set(named.filter(({ gap }) => gap === least).map(({ item }) => item))];
    }
    return [];
  }
}

interface Catalogue {
  pilots: Names<PilotCard>;
  upgrades: Names<UpgradeCard>;
  ships: Names<ShipType>;
}

let catalogue: Catalogue | undefined;

/** Made when first wanted, since most programs never meet a name that is not an id. */
export const names = (): Catalogue =>
  (catalogue ??= {
    pilots: new Names(PILOTS, spellingsOfPilot),
    upgrades: new Names(UPGRADES, spellingsOfUpgrade),
    ships: new Names(SHIP_TYPES, spellingsOfShip),
  });
