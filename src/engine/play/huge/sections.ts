import {
  type CrippledSide,
  type HugeLayout,
  hugeLayout,
  type PilotCard,
  pilotCard,
  type ShipType,
  shipType,
} from '../../catalog/index.js';
import {
  AGAIN,
  ask,
  finish,
  type Flow,
  Game,
  offer,
  type Section,
  type Ship,
  type ShipEvent,
  shipStep,
  timing,
} from '../../core/index.js';
import { type End, ENDS } from '../../geometry/index.js';

/** The CR90's kind: each section has a card, and with it hull, shields, actions and upgrades of its own. */
export const hasTwoCards = ({ sections }: Ship): boolean =>
  sections !== undefined && sections.fore.card !== sections.aft.card;

export function sectionOf({ id, sections }: Ship, end: End): Section {
  if (!sections) throw new Error(`${id} is not a huge ship`);
  return sections[end];
}

export const cardOfSection = (ship: Ship, end: End): PilotCard => pilotCard(sectionOf(ship, end).card);

export const typeOfSection = (ship: Ship, end: End): ShipType => shipType(cardOfSection(ship, end).ship);

export const layoutOf = (ship: Ship): HugeLayout => hugeLayout(typeOfSection(ship, 'fore'));

export const isCrippled = ({ sections }: Ship, end: End): boolean => sections?.[end].crippled ?? false;

/** The sections that are not crippled. */
export const soundSections = (ship: Ship): End[] => ENDS.filter((end) => !isCrippled(ship, end));

/** What a section's card shows once it is crippled; undefined until then. */
export const crippledSideOf = (ship: Ship, end: End): CrippledSide | undefined =>
  isCrippled(ship, end) ? layoutOf(ship).crippled?.[end] : undefined;

/** The shields that stand between this section and damage. */
export function shieldsOn({ shields, aftShields }: Ship, end?: End): number {
  if (aftShields === undefined || !end) return shields;
  return end === 'aft' ? aftShields : shields - aftShields;
}

export function addShields(ship: Ship, change: number, end?: End): void {
  ship.shields += change;
  if (ship.aftShields !== undefined && end === 'aft') ship.aftShields += change;
}

/** The section that the attack under way is aimed at, if it is an attack on this ship. */
export const sectionUnderAttack = ({ attack }: Game, { id }: Ship): End | undefined =>
  attack?.defender === id ? attack.section : undefined;

/** Of a ship of two cards: the section that one of its upgrades or damage cards belongs to. */
export const sectionHolding = ({ upgrades, damage }: Ship, uid: number | null): End | undefined =>
  [...upgrades, ...damage].find((card) => card.uid === uid)?.section;

/** Damage that names no section goes where the opponent says. The result is that section. */
export const chooseDamagedSection = shipStep<ShipEvent>('choose-damaged-section', {
  choose: (game, { ship: id }) => {
    const ship = game.ship(id);
    return ask({
      seat: game.captainOf(game.opponentOf(ship.side)),
      kind: 'choice',
      question: 'choose-damaged-section',
      values: { target: ship.id },
      prompt: `Choose the section of ${ship.name} that is damaged`,
      offers: soundSections(ship).map((end) => offer(end, `The ${end} section`, () => finish(end), { target: id })),
    });
  },
});

/** Recovers or loses the shields of a ship of two cards, one at a time. */
export const changeSectionShields = shipStep<ShipEvent & { by: number; section?: End }>('change-section-shields', {
  choose: (game, locals) => {
    const ship = game.ship(locals.ship);
    const change = Math.sign(locals.by);
    if (change === 0) return null;
    const attacked = sectionUnderAttack(game, ship);
    const ends = soundSections(ship)
      .filter((end) => end === (locals.section ?? end))
      .filter((end) =>
        change > 0
          ? shieldsOn(ship, end) < cardOfSection(ship, end).shields
          : shieldsOn(ship, end) > 0 && end === (attacked ?? end),
      );
    const take = (end: End): Flow => {
      locals.by -= change;
      addShields(ship, change, end);
      game.emit('shields-changed', { ship: ship.id, change, shields: ship.shields });
      return [change < 0 && timing('shieldLost', { ship: ship.id }), AGAIN];
    };
    return ask({
      seat: ship.seat,
      kind: 'choice',
      ship: ship.id,
      question: change > 0 ? 'section-recovers-shield' : 'section-loses-shield',
      prompt: `${ship.name}: choose the section that ${change > 0 ? 'recovers' : 'loses'} a shield`,
      offers: ends.map((end) => offer(end, `The ${end} section`, () => take(end))),
    });
  },
});
