import { damageDeck, type PilotCard, type UpgradeCard } from '../catalog/index.js';
import { entryCost, upgradeCost } from './cost.js';
import { type Entry, readRoster } from './roster.js';
import type { SquadRules } from './rules.js';
import { pilotsCalled, upgradesCalled } from './spelling.js';
import { judge } from './validate.js';
import { counted, FACTION_NAMES, shipName, SLOT_NAMES } from './words.js';

const COST_COLUMN = 56;

const line = (text: string, cost: number | '?'): string => `${text.padEnd(COST_COLUMN)} ${String(cost).padStart(3)}`;

/** A reprint is marked with its product's code, where nothing else on its line tells it from the earlier card. */
const reprintMark = ({ xws }: PilotCard | UpgradeCard): string =>
  xws.includes('-') ? ` (${xws.replace(/.*-/, '').toUpperCase()})` : '';

function pilotName(pilot: PilotCard): string {
  const twins = pilotsCalled(pilot.name).filter(({ ship, points }) => ship === pilot.ship && points === pilot.points);
  return twins.some(({ xws }) => xws !== pilot.xws) ? pilot.name + reprintMark(pilot) : pilot.name;
}

/** Of two cards with one name, the earlier goes unmarked where it has a slot. */
function upgradeName(card: UpgradeCard, { pilot }: Entry): string {
  const [earliest, ...others] = upgradesCalled(card.name);
  if (card === earliest && (others.length === 0 || pilot?.slots.includes(card.slot))) return card.name;
  const sharesName = [earliest, ...others].some((other) => other?.slot !== card.slot);
  return card.name + (sharesName ? ` (${SLOT_NAMES[card.slot]})` : reprintMark(card));
}

function printEntry(entry: Entry, rules: SquadRules): string[] {
  const { pilot, equipped, unknownUpgrades, written } = entry;
  const ship = pilot && shipName(pilot) !== pilot.name ? `, ${shipName(pilot)}` : '';
  const upgrades = [
    ...equipped.map(({ card }) => line(`  ${upgradeName(card, entry)}`, upgradeCost(card, entry))),
    ...unknownUpgrades.map(({ id }) => line(`  ${id}`, '?')),
  ];
  return [
    line(`${pilot ? pilotName(pilot) : written.name}${ship}`, pilot?.points ?? '?'),
    ...upgrades,
    ...(upgrades.length > 0 ? [line('  Total', entryCost(entry, rules))] : []),
  ];
}

/** A squad as plain text for printing, with the reasons if it is not legal. */
export function printSquad(document: unknown, rules: SquadRules): string {
  const roster = readRoster(document);
  const { points, violations } = judge(roster, rules);
  const total = rules.points === null ? counted(points, 'point') : `${points} of ${counted(rules.points, 'point')}`;
  const paragraphs = [
    [roster.name, `${FACTION_NAMES[roster.faction]}, ${total}`],
    [roster.description],
    ...roster.entries.map((entry) => printEntry(entry, rules)),
    [
      roster.obstacles.length > 0 && `Obstacles: ${roster.obstacles.join(', ')}`,
      roster.damageDeck && `Damage deck: ${damageDeck(roster.damageDeck).name}`,
    ],
    violations.length > 0 ? ['Not legal:', ...violations.map(({ message }) => `  ${message}`)] : [],
  ];
  const texts = paragraphs.map((lines) => lines.filter(Boolean).join('\n'));
  return `${texts.filter(Boolean).join('\n\n')}\n`;
}
