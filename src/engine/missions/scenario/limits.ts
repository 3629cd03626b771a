/** What a stranger's document may ask of the referee. Limits on single lists and numbers are in the schema. */
export const SCENARIO_LIMITS = {
  /** As JSON without white space. */
  characters: 60_000,
  values: 4_000,
  depth: 20,
  /** The faults that are reported. */
  violations: 100,
  squadPoints: 400,
  /** Shared out evenly among the sides. */
  startingShips: 60,
  /** Different ready forces, over all sides and options. */
  readyForces: 40,
  /** In a match: ships that are neither destroyed nor escaped, and all that there have been. */
  ships: 80,
  shipsEver: 300,
  pieces: 60,
  /** Rules and lists of effects that are carried out in one round. */
  effectsInRound: 2_000,
  /** Steps of the referee that wait on one another. */
  nesting: 150,
  /** For one command, in units of about a tenth of a microsecond. */
  work: 400_000,
} as const;

export const SCENARIO_FORMAT = 1;
