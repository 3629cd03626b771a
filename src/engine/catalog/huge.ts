import { type Degrees, type End, ENDS, type ManeuverId } from '../geometry/index.js';
import { kebab, loadDamageDeck } from './load.js';
import type { DamageCard, DamageDeck, ShipType, Slot } from './types.js';

// What xwing-data lacks about huge ships: their arcs, their crippled sides and most of their damage decks.

/** An arc from one bearing to another, mirrored on the ship's left. */
export interface HugeArc {
  apex: 'ship' | 'section';
  from: Degrees;
  to: Degrees;
}

/** The other side of a section's card. It has no actions, hull or shields. */
export interface CrippledSide {
  attack?: number;
  energy?: number;
  /** The one upgrade icon that is left. */
  slot: Slot;
  barred?: ManeuverId[];
}

export interface HugeLayout {
  name: string;
  arcs: Partial<Record<End, HugeArc>>;
  /** Where a turret primary weapon can fire. */
  turret?: HugeArc;
  /** The bearing of the line between the sections. */
  divide: Degrees;
  crippled?: Record<End, CrippledSide>;
  /** Card names, each with its number of copies if that is not one. */
  decks: Record<End, string>;
}

const BROADSIDE: HugeArc = { apex: 'section', from: 45, to: 135 };
const CRUISER_BOW: HugeArc = { apex: 'ship', from: 0, to: 66 };

/** By the XWS id of the whole ship. */
const LAYOUTS: Record<string, HugeLayout> = {
  gr75mediumtransport: {
    name: 'GR-75 Medium Transport',
    arcs: {},
    divide: 90,
    decks: {
      fore: '4 Direct Hit, 2 Hull Breach, 2 Damaged Stabilizers, Secondary Drive Failure, Broadcast Malfunction',
      aft: '3 Reactor Leak, 3 Engine Damage, 2 Command Pod Casualties, Reactor Cowl Rupture, Projector Power Failure',
    },
  },
  cr90corvette: {
    name: 'CR90 Corvette',
    arcs: { fore: BROADSIDE, aft: BROADSIDE },
    turret: { apex: 'section', from: 0, to: 151.1 },
    divide: 90,
    crippled: {
      fore: { attack: 2, slot: 'crew' },
      aft: { energy: 1, slot: 'cargo', barred: ['4-straight', '2-bank-left', '2-bank-right'] },
    },
    decks: {
      fore: '2 Direct Hit, 2 Weapon Damaged, Comms Failure, Deck Breach, Life Support Failure, Scrambled Scopes, Secondary Drive Failure, Tracking Misalignment',
      aft: '2 Grid Overload, 2 Reactor Leak, 2 Structural Collapse, Deck Breach, Life Support Failure, Power Plant Failure, Projector Power Failure',
    },
  },
  raiderclasscorvette: {
    name: 'Raider-class Corvette',
    arcs: { fore: { apex: 'ship', from: 0, to: 51 }, aft: { apex: 'section', from: 28.9, to: 135 } },
    divide: 90,
    crippled: {
      fore: { attack: 2, slot: 'hardpoint' },
      aft: { energy: 1, slot: 'team', barred: ['1-bank-left', '1-bank-right'] },
    },
    decks: {
      fore: '2 Direct Hit, 2 Reactor Leak, Deck Breach, Power Plant Failure, Projector Power Failure, Secondary Drive Failure, Tracking Misalignment, Weapon Damaged',
      aft: '2 Misfiring Thrusters, 2 Structural Collapse, Command Deck Breach, Comms Failure, Deck Breach, Life Support Failure, Scrambled Scopes, Weapon Damaged',
    },
  },
  gozanticlasscruiser: {
    name: 'Gozanti-class Cruiser',
    arcs: { fore: CRUISER_BOW },
    divide: 90,
    decks: {
      fore: '3 Damaged Docking Clamp, 2 Hull Breach, 2 Scrambled Scopes, Comms Failure, Secondary Drive Failure, Viewport Rupture',
      aft: '3 Damaged Docking Clamp, 2 Damaged Stabilizers, 2 Reactor Leak, Projector Power Failure, Reactor Cowl Rupture, Weapons Offline',
    },
  },
  croccruiser: {
    name: 'C-ROC Cruiser',
    arcs: { fore: CRUISER_BOW },
    divide: CRUISER_BOW.to,
    decks: {
      fore: '2 Hull Breach, 2 Scrambled Scopes, 2 Secondary Drive Failure, 2 Spilled Cargo, 2 Viewport Rupture',
      aft: '2 Damaged Stabilizers, 2 Reactor Leak, 2 Spilled Cargo, Damaged Dish, Projector Power Failure, Reactor Cowl Rupture, Weapons Offline',
    },
  },
};

/** The XWS id of the ship that a type is, or is a section of. */
export const wholeShipOf = ({ xws, section }: ShipType): string => section?.of ?? xws;

export function hugeLayout(type: ShipType): HugeLayout {
  const layout = LAYOUTS[wholeShipOf(type)];
  if (!layout) throw new Error(`${type.name} is not a huge ship`);
  return layout;
}

const DECK_BREACH = 'One Upgrade card of this section, of your choice, has no effect while this card is faceup.';

/** Only the GR-75's cards are published. One of the same name on another ship is taken to read alike; the rest have no text. */
export function loadHugeDamageDecks(): DamageDeck[] {
  const published = loadDamageDeck('gr75mediumtransport', 'GR-75', 'damage-deck-rebel-transport');
  const cardOf = (ship: string, listing: string): DamageCard => {
    const [, count = '1', name = ''] = /^(?:(\d) )?(.*)$/.exec(listing) ?? [];
    const known = published.cards.find((card) => card.name === name);
    const text = known?.text ?? (name === 'Deck Breach' ? DECK_BREACH : '');
    const image = known && ship === published.id ? known.image : null;
    return { id: kebab(name), name, trait: 'ship', count: Number(count), text, image };
  };
  return Object.entries(LAYOUTS).flatMap(([ship, { name, decks }]) =>
    ENDS.map((end) => ({
      id: `${ship}-${end}`,
      name: `${name} (${end})`,
      cards: decks[end].split(', ').map((listing) => cardOf(ship, listing)),
    })),
  );
}
