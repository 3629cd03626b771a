import { CARDS, VOCABULARY } from './cards/index.js';
import * as core from './core/index.js';
import { type Card, definedIn, partsOfCard, Rulebook } from './core/index.js';
import { type Mission, MISSION_STEPS, MISSIONS, partsOfMission } from './missions/index.js';
import * as play from './play/index.js';
import { standIn } from './rebuild/index.js';
import { abandoned } from './stored/index.js';

export interface Contents {
  cards: readonly Card[];
  missions: readonly Mission[];
}

export const EVERYTHING: Contents = { cards: CARDS, missions: MISSIONS };

/** The standard rules, with these cards and missions. A card that is left out can be fielded, and does nothing. */
export function createRulebook({ cards, missions }: Contents): Rulebook {
  const standard: Card = { type: 'rule', ids: ['standard'], hooks: play.STANDARD_RULES };
  return new Rulebook([
    ...[...definedIn(core), abandoned, standIn, ...definedIn(play), ...VOCABULARY, ...MISSION_STEPS].flatMap(
      ({ parts }) => parts,
    ),
    ...[standard, ...cards].flatMap(partsOfCard),
    ...missions.flatMap(partsOfMission),
  ]);
}
