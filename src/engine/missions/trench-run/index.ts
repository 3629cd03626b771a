import { beforeForces, deployBySkill, destroyAll, mission, tallied } from '../kit/index.js';
import type { Mission, OptionSpec } from '../mission.js';
import { AREA, GUN, PIECES, SITES, SURFACE, TRENCH, TURRET } from './board.js';
import { CLOCK, HOLD_OUT } from './clock.js';
import { EMPLACEMENTS_FIRE, placeEmplacements, TURRET_COLLISIONS, TURRET_DAMAGE } from './emplacements.js';
import { DIVING, WRAP_AROUND } from './entering.js';
import { TEAMS } from './fleets.js';
import { IN_THE_TRENCH, JINK, LEAVING, ONE_WAY } from './flying.js';
import { trenchHints } from './hints.js';
import { EJECTION } from './levels.js';
import { STAYING_ON_TARGET, THE_SHOT } from './shot.js';
import { ARRIVALS, callImperials, callRebels, isCalled } from './squadrons.js';

interface Listing {
  id: string;
  name: string;
  summary: string;
  clock: 'from-start' | 'from-first-run';
  trenchGuns: 'every-gun' | 'covering';
  rebelSquadronsInPlay: number;
}

const optionsFor = ({ clock, trenchGuns, rebelSquadronsInPlay }: Listing): Record<string, OptionSpec> => ({
  clock: {
    type: 'choice',
    default: clock,
    values: ['from-start', 'from-first-run'],
    description:
      'When the clock starts: with round 1, or after the round of the first trench run, which is round 12 at the latest.',
  },
  clockRounds: { type: 'integer', default: 10, min: 1, max: 30, description: 'How many rounds the clock runs.' },
  rebelSquadronsInPlay: {
    type: 'integer',
    default: rebelSquadronsInPlay,
    min: 1,
    max: 6,
    description: 'How many Rebel squadrons are on the table at a time.',
  },
  trenchGuns: {
    type: 'choice',
    default: trenchGuns,
    values: ['every-gun', 'covering'],
    description:
      'Whether every gun attacks every ship in the trench, or guns reach Range 1-3 and a ship is attacked once a round.',
  },
  portDice: {
    type: 'choice',
    default: 'modified',
    values: ['modified', 'unmodified'],
    description: 'Whether dice rolled at the exhaust port can be changed and rerolled.',
  },
  turret: {
    type: 'numbers',
    default: { attack: 3, agility: 0, hull: 4 },
    min: 0,
    max: 12,
    description: "The turrets' values. With a hull of 0, any damage destroys one.",
  },
});

const trenchRun = (listing: Listing): Mission =>
  mission({
    id: listing.id,
    name: listing.name,
    summary: listing.summary,
    area: AREA,
    levels: [SURFACE, TRENCH],
    options: optionsFor(listing),
    initiative: 'rebel',
    sides: TEAMS,
    sites: SITES,
    pieces: PIECES,
    setUp: {
      turrets: placeEmplacements(TURRET, SITES.turrets),
      guns: placeEmplacements(GUN, SITES.guns),
      rebels: callRebels,
      imperials: callImperials,
      'before-forces': beforeForces,
      forces: deployBySkill(SITES, isCalled),
    },
    rules: {
      teams: {
        text: "Each team has one to three seats. Its captain brings the whole force, calls squadrons and gives each to a seat. Team-mates see each other's dials.",
      },
      diving: DIVING,
      'wrap-around': WRAP_AROUND,
      'in-the-trench': IN_THE_TRENCH,
      'one-way': ONE_WAY,
      jink: JINK,
      leaving: LEAVING,
      ejection: EJECTION,
      emplacements: EMPLACEMENTS_FIRE,
      'turret-collisions': TURRET_COLLISIONS,
      'turret-damage': TURRET_DAMAGE,
      'the-shot': THE_SHOT,
      'stay-on-target': STAYING_ON_TARGET,
      clock: CLOCK,
      arrivals: ARRIVALS,
    },
    objectives: [
      {
        id: 'destroy-death-star',
        side: 'rebel',
        text: 'Put a torpedo into the exhaust port.',
        progress: tallied('port-destroyed', 1),
        atOnce: true,
      },
      { ...destroyAll('imperial', 'rebel'), text: 'Destroy every Rebel ship, reserves included.' },
      HOLD_OUT,
    ],
    hints: trenchHints,
  });

export const TRENCH_RUNS: Mission[] = [
  trenchRun({
    id: 'trench-run',
    name: 'Death Star Trench Run',
    summary:
      'A fan scenario for two teams, with its own ten rounds and guns, and the whole Rebel fleet at once. They leave the Rebels one shot at best; trench-run-extended gives them time.',
    clock: 'from-start',
    trenchGuns: 'every-gun',
    rebelSquadronsInPlay: 6,
  }),
  trenchRun({
    id: 'trench-run-extended',
    name: 'Death Star Trench Run, extended',
    summary:
      'The same scenario as trench-run, with the ten rounds counted from the first run, guns of limited reach and three Rebel squadrons at a time.',
    clock: 'from-first-run',
    trenchGuns: 'covering',
    rebelSquadronsInPlay: 3,
  }),
];
