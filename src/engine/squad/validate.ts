import { totalCost } from './cost.js';
import { SQUAD_LIMITS } from './document.js';
import { checkMission, checkPoints, checkShips } from './limits.js';
import { checkOutfit } from './outfit.js';
import { readRoster, type Roster } from './roster.js';
import type { SquadRules } from './rules.js';
import { checkFaction, Ledger } from './shared-cards.js';
import { assembleShips, type Ship } from './ships.js';
import type { SquadVerdict, Violation } from './verdict.js';
import { writeXws } from './write.js';
import type { XwsSquad } from './xws.js';

/** Every fault of the cards that were recognised, a mission's own demands apart. */
export function faultsOf(roster: Roster, ships: readonly Ship[], rules: SquadRules): Violation[] {
  const { faction, entries } = roster;
  const violations: Violation[] = [];
  const ledger = Ledger.under(rules);
  checkPoints(totalCost(entries, rules), rules, violations);
  checkShips(roster, ships, rules, violations);
  for (const entry of entries) ledger.enter(entry, violations);
  for (const ship of ships) {
    for (const entry of ship) {
      checkFaction(entry, (rules.mixedFactions && entry.pilot?.faction) || faction, ledger, violations);
      checkOutfit(entry, ship, rules, violations);
    }
  }
  return violations;
}

export function judge(roster: Roster, rules: SquadRules): SquadVerdict {
  const ships = assembleShips(roster.entries);
  const violations = [...roster.violations, ...faultsOf(roster, ships, rules)];
  checkMission(roster, rules, violations);
  const xws = writeXws(roster, ships, rules);
  const moreViolations = violations.splice(SQUAD_LIMITS.findings).length;
  const warnings = roster.warnings.slice(0, SQUAD_LIMITS.findings);
  const verdict = { valid: violations.length === 0, points: xws.points ?? 0, violations, warnings, xws };
  return moreViolations > 0 ? { ...verdict, moreViolations } : verdict;
}

/**
 * Judges the finished squad and reports every fault.
 * @throws UnreadableSquad when the document is not first-edition XWS.
 */
export function validateSquad(document: unknown, rules: SquadRules): SquadVerdict {
  return judge(readRoster(document), rules);
}

/**
 * A document in canonical XWS at the cards' own costs, legal or not.
 * @throws UnreadableSquad when the document is not first-edition XWS.
 */
export function readSquad(document: unknown): XwsSquad {
  const roster = readRoster(document);
  return writeXws(roster, assembleShips(roster.entries), {});
}
