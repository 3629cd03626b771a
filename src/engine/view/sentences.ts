import { conditionCard, DAMAGE_DECKS, PILOTS, upgradeCard } from '../catalog/index.js';
import {
  type CardSource,
  type EventFields,
  type EventType,
  type Reason,
  reasonInWords,
  type Result,
  type Sourced,
  type Span,
} from '../core/index.js';
import { markInWords, tallyInWords } from './mission-words.js';

/** The name of a ship or piece, by its id. */
export type Names = (id: string | null) => string;

const words = (id: string): string => id.replaceAll('-', ' ');
const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
const count = (amount: number, thing: string): string => `${amount} ${thing}${amount === 1 ? '' : 's'}`;
const list = (items: readonly string[]): string => items.join(', ') || 'nothing';
const upgradeName = (xws: string): string => upgradeCard.find(xws)?.name ?? words(xws);
const DAMAGE_CARDS = DAMAGE_DECKS.flatMap(({ cards }) => cards);
function damageName(id: string): string {
  const card = DAMAGE_CARDS.find((other) => other.id === id);
  return card?.text === '' ? `${card.name}, whose effect is unknown and is not applied` : (card?.name ?? words(id));
}

const CHANGES = { reroll: 'rerolls', change: 'changes', add: 'adds', cancel: 'cancels' };
const MOVES = {
  boost: 'boosts',
  'barrel-roll': 'barrel rolls',
  decloak: 'decloaks',
  'tractor-beam': 'is moved by a tractor beam',
  rotation: 'turns about',
  mission: 'shifts its position',
};

const UNTIL: Record<Span, string> = {
  exchange: 'for this attack',
  attack: 'for this attack',
  turn: 'for this turn',
  phase: 'for this phase',
  combat: 'until the end of the Combat phase',
  round: 'until the end of the round',
  'next-round': 'until the end of the next round',
  game: 'from now on',
};

function cardName({ type, card }: CardSource): string | undefined {
  if (type === 'pilot') return PILOTS.find(({ xws }) => xws === card)?.name;
  if (type === 'upgrade') return upgradeName(card);
  if (type === 'condition') return conditionCard(card).name;
  return type === 'damage' ? damageName(card) : 'the mission';
}

const because = ({ reason, source }: { reason: Reason } & Sourced): string =>
  reasonInWords(reason, source && cardName(source));

function move(
  { ship, kind, maneuver, difficulty, overlapped, obstacles }: EventFields['ship-moved'],
  name: Names,
): string {
  const how = kind === 'maneuver' ? `executes a ${difficulty ?? 'white'} ${words(maneuver ?? '')}` : MOVES[kind];
  const met = [...obstacles, ...overlapped].map(name);
  return `${name(ship)} ${how}${met.length > 0 ? ` and overlaps ${list(met)}` : ''}`;
}

function ending({ winners, reason, score, explanation }: Result): string {
  const scores = score
    ? ` (${Object.keys(score)
        .sort()
        .map((side) => `${side} ${score[side] ?? 0}`)
        .join(', ')})`
    : '';
  return `${winners.length > 0 ? `${list(winners.map(words))} wins` : 'the match is drawn'} by ${words(reason)}${scores}${explanation ? `. ${explanation.replace(/\.$/, '')}` : ''}`;
}

const SENTENCES: { [T in EventType]: (event: EventFields[T], name: Names) => string } = {
  'phase-started': ({ round, phase }) =>
    phase === 'setup' ? 'set-up begins' : `round ${round}: the ${capital(phase)} phase begins`,
  'initiative-decided': ({ order }) => `${words(order[0] ?? '')} has initiative`,
  'piece-placed': ({ piece }, name) => `${name(piece)} is placed`,
  'piece-removed': ({ piece }, name) => `${name(piece)} is removed`,
  'ship-placed': ({ ship }, name) => `${name(ship)} is placed`,
  'dial-set': ({ ship, maneuver }, name) => `${name(ship)} has its dial set${maneuver ? ` to ${words(maneuver)}` : ''}`,
  'dial-cleared': ({ ship }, name) => `${name(ship)} has its dial taken back`,
  'dials-confirmed': ({ seat, side }) => `${words(side)} (seat ${seat}) confirms its dials`,
  'dial-revealed': ({ ship, maneuver }, name) => `${name(ship)} reveals ${words(maneuver)}`,
  'dial-changed': ({ ship, maneuver }, name) =>
    `${name(ship)} has its dial turned${maneuver ? ` to ${words(maneuver)}` : ''}`,
  'dial-seen': ({ ship, by, maneuver, guess }, name) =>
    `${name(by)} ${guess ? `guesses ${words(guess)} and ` : ''}looks at the dial of ${name(ship)}${maneuver ? `: ${words(maneuver)}` : ''}`,
  'ship-moved': move,
  'action-performed': ({ ship, label, free }, name) =>
    `${name(ship)} performs ${free ? 'a free' : 'an'} action: ${label}`,
  'action-lost': (event, name) => `${name(event.ship)} gets no ${event.free ? 'free ' : ''}action: ${because(event)}`,
  'attack-lost': (event, name) => `${name(event.ship)} makes no attack: ${because(event)}`,
  'effect-started': ({ ship, name: card, until }, name) =>
    `${name(ship)} is under the effect of ${card} ${UNTIL[until]}`,
  'effect-ended': ({ ship, name: card }, name) => `the effect of ${card} on ${name(ship)} ends`,
  'choice-made': ({ side, label }) => `${words(side)} chooses: ${label}`,
  'token-gained': ({ ship, token }, name) => `${name(ship)} gains 1 ${words(token)} token`,
  'token-removed': ({ ship, token, count: amount, spent }, name) =>
    `${name(ship)} ${spent ? 'spends' : 'removes'} ${count(amount, `${words(token)} token`)}`,
  'lock-acquired': ({ ship, target }, name) => `${name(ship)} locks ${name(target)}`,
  'lock-removed': ({ ship, target, spent }, name) =>
    `${name(ship)} ${spent ? 'spends' : 'loses'} its lock on ${name(target)}`,
  'arc-rotated': ({ ship, arc }, name) => `${name(ship)} turns its mobile arc to the ${arc}`,
  'energy-changed': ({ ship, change, energy }, name) =>
    `${name(ship)} ${change > 0 ? 'gains' : 'gives up'} ${Math.abs(change)} energy, and has ${energy}`,
  'section-crippled': ({ ship, section }, name) => `the ${section} section of ${name(ship)} is crippled`,
  'attack-declared': ({ attacker, defender, section, weapon, range, obstructed }, name) =>
    `${name(attacker)} attacks ${section ? `the ${section} section of ` : ''}${name(defender)} with ${weapon === 'primary' ? 'its primary weapon' : upgradeName(weapon)} at Range ${range}${obstructed ? ', obstructed' : ''}`,
  'dice-rolled': ({ pool, ship, results }, name) =>
    `${name(ship)} rolls ${results.length} ${pool} ${results.length === 1 ? 'die' : 'dice'}: ${list(results)}`,
  'dice-modified': ({ pool, ship, change, dice, results }, name) =>
    `${name(ship)} ${CHANGES[change]} ${count(dice.length, `${pool} result`)}, leaving ${list(results)}`,
  'results-compared': ({ defender, hit, hits, crits }, name) =>
    hit
      ? `${name(defender)} is hit, with ${count(hits, 'hit')} and ${count(crits, 'critical hit')} uncanceled`
      : `the attack misses ${name(defender)}`,
  'damage-suffered': ({ ship, critical, shield }, name) =>
    `${name(ship)} suffers 1 ${critical ? 'critical ' : ''}damage${shield ? ' and loses a shield' : ''}`,
  'shields-changed': ({ ship, change }, name) =>
    `${name(ship)} ${change > 0 ? 'recovers' : 'loses'} ${count(Math.abs(change), 'shield')}`,
  'damage-card-dealt': ({ ship, faceUp, card }, name) =>
    `${name(ship)} is dealt a face-${faceUp ? 'up' : 'down'} damage card${card ? ` (${damageName(card)})` : ''}`,
  'damage-card-flipped': ({ ship, faceUp, card }, name) =>
    `${name(ship)} turns ${damageName(card)} face ${faceUp ? 'up' : 'down'}`,
  'damage-card-discarded': ({ ship, card }, name) =>
    `${name(ship)} discards a damage card${card ? ` (${damageName(card)})` : ''}`,
  'upgrade-discarded': ({ ship, upgrade }, name) => `${name(ship)} discards ${upgradeName(upgrade)}`,
  'upgrade-restored': ({ ship, upgrade }, name) => `${name(ship)} turns ${upgradeName(upgrade)} face up`,
  'upgrade-flipped': ({ ship, upgrade, face }, name) =>
    `${name(ship)} turns ${upgradeName(upgrade)} to its ${face} side`,
  'upgrade-equipped': ({ ship, upgrade }, name) => `${name(ship)} equips ${upgradeName(upgrade)}`,
  'card-tokens-changed': ({ ship, upgrade, token, count: amount }, name) =>
    `${name(ship)} now has ${count(amount, `${token} token`)} on ${upgradeName(upgrade)}`,
  'condition-assigned': ({ ship, condition }, name) => `${name(ship)} is assigned ${conditionCard(condition).name}`,
  'condition-removed': ({ ship, condition }, name) => `${name(ship)} is rid of ${conditionCard(condition).name}`,
  'bomb-detonated': ({ piece, ships }, name) => `${name(piece)} detonates, catching ${list(ships.map(name))}`,
  'ship-docked': ({ ship, carrier }, name) => `${name(ship)} is docked to ${name(carrier)}`,
  'ship-deployed': ({ ship, carrier }, name) => `${name(ship)} deploys from ${name(carrier)}`,
  'ship-left': ({ ship, status }, name) =>
    `${name(ship)} ${status === 'escaped' ? 'escapes' : 'leaves the battlefield for now'}`,
  'level-changed': ({ ship, level }, name) => `${name(ship)} is now on the ${words(level)} level`,
  'ship-assigned': ({ ship, seat }, name) => `${name(ship)} is flown by seat ${seat}`,
  'ship-revived': ({ ship }, name) => `${name(ship)} is back in reserve, undamaged`,
  'side-changed': ({ on, side }, name) => `${name(on)} now belongs to ${words(side)}`,
  'numbers-rolled': ({ results }) =>
    `the referee rolls ${results.length} six-sided ${results.length === 1 ? 'die' : 'dice'}: ${list(results.map(String))}`,
  'scenario-said': ({ message }) => `the scenario says: ${message.replace(/\.$/, '')}`,
  'piece-moved': ({ piece }, name) => `${name(piece)} moves`,
  'mark-changed': ({ on, mark, count: amount }, name) =>
    markInWords(mark, name(on), amount) ??
    `${name(on)} now has ${amount === 0 ? `no ${words(mark)} token` : count(amount, `${words(mark)} token`)}`,
  'tally-changed': ({ tally, count: amount }) => tallyInWords(tally, amount) ?? `${words(tally)}: ${amount}`,
  'hidden-token': ({ on, kind, change, value }, name) =>
    `the ${words(kind)} token on ${name(on)} is ${change}${value ? `: ${words(value)}` : ''}`,
  'ability-used': ({ ship, cardType, name: card }, name) =>
    ship === null
      ? card
      : cardType === 'pilot' && name(ship) === card
        ? `${card} uses its pilot ability`
        : `${name(ship)} resolves ${card}`,
  'ship-destroyed': ({ ship, fled }, name) => `${name(ship)} ${fled ? 'flees the battlefield' : 'is destroyed'}`,
  'rules-changed': () => 'the rules have been corrected and the open question no longer arises, so play goes on',
  'seat-conceded': ({ seat, side }) => `${words(side)} (seat ${seat}) concedes`,
  'match-finished': ({ result }) => ending(result),
};

export const sentenceFor = <T extends EventType>(type: T, event: EventFields[T], name: Names): string =>
  `${capital(SENTENCES[type](event, name))}.`;
