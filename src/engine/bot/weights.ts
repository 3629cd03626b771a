/** What the bot cares about, in points of damage to an ordinary ship. Its strength is not sensitive to any one. */
export const WEIGHTS = {
  /** Damage taken, against damage dealt. An enemy that could shoot at this ship often has another to choose. */
  caution: 0.5,
  /** Flying off the table. */
  death: 30,
  /** Having an action, besides what a focus token would do this round. */
  action: 0.2,
  stress: 0.15,
  bump: 0.4,
  /** Damage from obstacles and bombs, against damage from attacks. */
  rocks: 1.2,
  /** Next round's position, against this round's shots. */
  nextRoundWorth: 0.8,
  laterRocks: 0.6,
  laterStress: 0.2,
  /** Being in an enemy's sights next round. */
  exposure: 0.5,
  /** Facing an enemy, however far off. */
  bearing: 0.2,
  /** Each range band nearer to an enemy. */
  pull: 0.08,
  /** The distance in millimetres, centre to centre, within which an enemy is near enough. */
  reach: 220,
};
