import { withoutPauses } from '../pausing.js';
import { SQUAD_LIMITS, UnreadableSquad } from './document.js';
import { offerPilots, type PilotOffer, type RefusedPilot } from './pilot-offers.js';
import { readRoster } from './roster.js';
import type { SquadRules } from './rules.js';
import { assembleShips } from './ships.js';
import { offerUpgrades, type SlotOffers } from './upgrade-offers.js';
import { judge } from './validate.js';
import type { SquadVerdict } from './verdict.js';

export interface PilotSlots {
  /** The pilot's printed name; for an unknown pilot, the name as sent. */
  name: string;
  slots: SlotOffers[];
}

export interface SquadOptions extends SquadVerdict {
  /** What is left to spend; null without a limit. */
  pointsLeft: number | null;
  /** One for each of the squad's pilots, in their order. */
  pilots: PilotSlots[];
  addablePilots: PilotOffer[];
  refusedPilots?: RefusedPilot[];
}

/**
 * Every single change that adds no fault to a squad in progress. With `explain`, also the others and why not.
 * A mission's `constraints` show in the verdict but limit no offer, since most ask for something still to be added.
 * @throws UnreadableSquad when the document is not first-edition XWS, or has too many faults.
 */
export function squadOptions(document: unknown, rules: SquadRules, settings: { explain?: boolean } = {}): SquadOptions {
  return withoutPauses(squadOptionsInSteps(document, rules, settings));
}

/** `squadOptions`, pausing after each pilot. */
export function* squadOptionsInSteps(
  document: unknown,
  rules: SquadRules,
  { explain = false } = {},
): Generator<void, SquadOptions> {
  const roster = readRoster(document);
  const verdict = judge(roster, rules);
  const [faults, most] = [verdict.violations.length + (verdict.moreViolations ?? 0), SQUAD_LIMITS.violationsInProgress];
  if (faults > most) {
    const message = `The squad has ${faults} violations, and options need ${most} or fewer. Validate it to see them.`;
    throw new UnreadableSquad('over-limit', message);
  }
  const ships = assembleShips(roster.entries);
  const pilots: PilotSlots[] = [];
  for (const entry of roster.entries) {
    const ship = ships.find((sections) => sections.includes(entry)) ?? [entry];
    const slots = offerUpgrades(roster, ship, entry, rules);
    pilots.push({
      name: entry.pilot?.name ?? entry.written.name,
      slots: explain ? slots : slots.map(({ refused, ...slot }) => slot),
    });
    yield;
  }
  const { options, refused } = offerPilots(roster, rules);
  return {
    ...verdict,
    pointsLeft: rules.points === null ? null : rules.points - verdict.points,
    pilots,
    addablePilots: options,
    ...(explain && { refusedPilots: refused }),
  };
}
