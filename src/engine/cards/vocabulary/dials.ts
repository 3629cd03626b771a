import type { DialEntry, Difficulty } from '../../catalog/index.js';
import { type Ability, type Context, type Course, type Game, offer, type Offer, type Ship } from '../../core/index.js';
import { type Maneuver, type ManeuverId, maneuverOf, parseManeuver } from '../../geometry/index.js';
import { colourOf, dialOf, maneuverChoice, type ManeuverChoice, type RevealEvent } from '../../play/index.js';
import { may, type Spec } from './abilities.js';

type Reveal = Context<RevealEvent>;

export const revealed = ({ event }: Reveal): Maneuver => maneuverOf(event.course.maneuver);

/** The colour of the revealed maneuver, as cards now treat it. */
export const revealedColour = ({ game, subject, event: { course } }: Reveal): Difficulty =>
  colourOf(game, subject, course);

/** Flies something else in place of the revealed maneuver. The dial stays as it is. */
export function flyInstead({ event }: Reveal, course: Course): undefined {
  event.course = event.course.alwaysRed ? { ...course, alwaysRed: true } : { ...course };
}

export const canRotateTo = (game: Game, ship: Ship, maneuver: ManeuverId): boolean =>
  !game.holds('cannotRotateDialTo', ship, { maneuver: maneuverOf(maneuver) });

/** Turns a dial. Until it is revealed, only those who may see it are told to what. */
export function turnDial(game: Game, { id: ship, side, dial }: Ship, maneuver: ManeuverId): undefined {
  if (!dial) return;
  dial.maneuver = maneuver;
  if (dial.revealed) game.emit('dial-changed', { ship, maneuver });
  else game.emit('dial-changed', { ship }, { audience: [side, ...dial.seenBy], fields: { maneuver } });
}

/** Turns your revealed dial to one of its maneuvers, which is then the one to be flown. */
export function rotateTo(context: Reveal, maneuver: string): undefined {
  const entry = dialOf(context.self).find((candidate) => candidate.maneuver === maneuver);
  if (!entry) throw new Error(`${maneuver} is not on the dial`);
  turnDial(context.game, context.self, entry.maneuver);
  flyInstead(context, { maneuver: entry.maneuver, difficulty: entry.difficulty });
}

/** A maneuver to fly in place of the revealed one, as one way of using an ability. */
function changeTo({ game, self, event }: Reveal, entry: DialEntry, verb: string, red = false): ManeuverChoice {
  const choice = maneuverChoice(game, self, entry, verb);
  return red || event.course.alwaysRed ? { ...choice, difficulty: 'red' } : choice;
}

interface Rotation extends Partial<Spec<RevealEvent>> {
  /** The ability goes on to make the maneuver red. */
  red?: boolean;
  to: (maneuver: Maneuver, colour: Difficulty, context: Reveal) => boolean;
}

/** "When you reveal a maneuver, you may rotate your dial to another" that suits `to`. It answers `changeDial`. */
export const rotateDial = ({ to, red, ...spec }: Rotation): Ability<RevealEvent> =>
  may({
    purpose: 'change-maneuver',
    ...spec,
    choices: (context) =>
      dialOf(context.self)
        .filter(
          ({ maneuver }) =>
            maneuver !== context.event.course.maneuver && canRotateTo(context.game, context.self, maneuver),
        )
        .map((entry) => changeTo(context, entry, 'rotate the dial to', red))
        .filter(({ id, difficulty }) => to(maneuverOf(id as ManeuverId), difficulty, context)),
    missing: (context) =>
      dialOf(context.self).flatMap((entry) => {
        const maneuver = maneuverOf(entry.maneuver);
        const by = context.game.whoHolds('cannotRotateDialTo', context.self, { maneuver });
        const { id, label, difficulty } = changeTo(context, entry, 'rotate the dial to', red);
        return by && to(maneuver, difficulty, context) ? [{ id, label, reason: 'forbidden' as const, by }] : [];
      }),
    do: (context) => rotateTo(context, context.choice),
  });

export const hasHiddenDial = ({ dial }: Ship): boolean => dial !== null && !dial.revealed;

/** Shows the ship's dial to your side, for the rest of the round. */
export function lookAtDial({ game, self }: Context<unknown>, { id, side, dial }: Ship, guess?: ManeuverId): undefined {
  if (!dial) return;
  if (side !== self.side && !dial.seenBy.includes(self.side)) dial.seenBy.push(self.side);
  const secret = { audience: [side, ...dial.seenBy], fields: { maneuver: dial.maneuver } };
  game.emit('dial-seen', { ship: id, by: self.id, guess }, secret);
}

/** An offer to turn the ship's hidden dial to each of these. */
export const dialTurns = (game: Game, ship: Ship, entries: readonly DialEntry[]): Offer[] =>
  entries
    .filter(({ maneuver }) => canRotateTo(game, ship, maneuver))
    .map((entry) => {
      const { id, label, ...details } = maneuverChoice(game, ship, entry, 'Rotate to');
      return offer(id, label, () => turnDial(game, ship, entry.maneuver), { ...details, purpose: 'change-maneuver' });
    });

/** "Treat the speed of the revealed maneuver as" another that has a template. It keeps its colour, and answers `changeDial`. */
export const changeSpeed = (speedsFor: (maneuver: Maneuver) => number[]): Ability<RevealEvent> =>
  may({
    purpose: 'change-maneuver',
    choices: (context) => {
      const maneuver = revealed(context);
      return speedsFor(maneuver)
        .filter((speed) => speed !== maneuver.speed)
        .flatMap((speed) => parseManeuver(`${speed}-${maneuver.bearing}`) ?? [])
        .map(({ id }) => changeTo(context, { maneuver: id, difficulty: context.event.course.difficulty }, 'fly'));
    },
    do: (context) => flyInstead(context, { ...context.event.course, maneuver: context.choice as ManeuverId }),
  });
