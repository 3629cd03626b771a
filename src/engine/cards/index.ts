import { type Card, type Defined, definedIn } from '../core/index.js';
import * as conditions from './conditions/index.js';
import * as damageCards from './damage/index.js';
import * as pilots from './pilots/index.js';
import * as upgrades from './upgrades/index.js';
import * as vocabulary from './vocabulary/index.js';

export type { Card };

export const CARDS: readonly Card[] = [pilots, upgrades, conditions, damageCards].flatMap((group) =>
  Object.values<Card>(group),
);

/** The effects that many cards share. */
export const VOCABULARY: readonly Defined[] = definedIn(vocabulary);
