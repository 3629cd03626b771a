/** What the hard bot cares about, in points of damage to an ordinary ship. */
export const WORTHS = {
  /** Next round's shots, against this round's. */
  nextRound: 0.6,
  /** Having an action, besides what it does for this round's dice. */
  action: 0.1,
  bump: 0.15,
  /** Obstacles and mines in the way of next round's maneuvers. */
  hemmedIn: 0.3,
  /** Each range band nearer to an enemy. */
  pull: 0.04,
  /** A lock that this round's shot does not use. */
  lock: 0.2,
  /** A focus or evade token, besides what it does for this round's dice. */
  token: 0.03,
  cloak: 0.25,
  /** A discarded card costs this much, and `cardPoint` for each squad point. */
  card: 0.1,
  cardPoint: 0.04,
  /** What a weapon that is used up must add to be worth firing. */
  ordnance: 0.3,
  cardToken: 0.2,
  energy: 0.1,
  /** A face-up damage card, or an ion or jam token. */
  affliction: 0.3,
  /** An enemy's condition, which stays until it has done its harm. */
  condition: 0.7,
  /** A lasting effect of a side's own card, besides what shows in the odds. */
  effect: 0.05,
  victory: 20,
};

/** An enemy with an errand wins unless it is stopped, so the bot's own losses and its distance count so many times over. */
export const RACE = { caution: 0.4, pull: 3 };

/** How the hard bot plans its dials. */
export const PLANNING = {
  /** The chance that the enemy flies as the standard bot would, rather than answering this bot's plan. */
  habit: 0.55,
  /** How many ways of doing so are imagined. */
  habits: 14,
  /** The most times that each ship tries each of its maneuvers. */
  trials: 60,
  /** A maneuver that is worth this much less than another is e times less likely. */
  temperature: 0.03,
  /** It rises by this share of what an enemy could gain by foreseeing the maneuver. */
  secrecy: 0.4,
  /** One that is worth this much less, after many trials, is tried no more. */
  hopeless: 0.8,
  /** A drawn maneuver that is this much worse than another, beside those that its friends drew, is given up. */
  clash: 0.8,
};

/** The most work for one decision, or for all of a round's dials. */
export const BUDGET = {
  /** A sketched round costs one for each pair of ships in it. */
  pairs: 300_000,
  /** Commands played in the real engine, after which no further option is begun. */
  commands: 250,
};
