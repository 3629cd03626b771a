import type { Options, PlayedGame, Result, Setup } from '../../engine/index.js';

/** What is kept of one game. */
export interface GameRecord extends Pick<Result, 'winners' | 'reason' | 'objective' | 'explanation'> {
  rounds: number;
  /** The sides that lost a ship over an edge. */
  flewOff: string[];
}

export interface Share {
  games: number;
  rate: number;
  /** The 95% Wilson score interval of the rate. */
  interval: [number, number];
}

export interface FieldedSide {
  id: string;
  variant: string;
  points: number;
}

export interface Summary {
  mission: string;
  options: Options;
  seed: string;
  games: number;
  /** `flewOff` counts the games in which the side lost a ship over an edge. */
  sides: (FieldedSide & { wins: Share; flewOff: number })[];
  draws: Share;
  rounds: { mean: number; median: number; min: number; max: number };
  /** The commonest first. */
  endings: (Pick<Result, 'winners' | 'reason' | 'objective' | 'explanation'> & { games: number })[];
}

const Z_95 = 1.959964;

const rounded = (value: number): number => Math.round(value * 1e4) / 1e4;

export function shareOf(games: number, total: number): Share {
  const rate = games / total;
  const spread = Z_95 ** 2 / total;
  const middle = (rate + spread / 2) / (1 + spread);
  const half = Math.sqrt(spread * (rate * (1 - rate) + spread / 4)) / (1 + spread);
  return { games, rate: rounded(rate), interval: [rounded(Math.max(0, middle - half)), rounded(middle + half)] };
}

export function recordOf({ result, state, events }: PlayedGame): GameRecord {
  const { winners, reason, objective, explanation } = result;
  const fled = events.flatMap((event) => (event.type === 'ship-destroyed' && event.fled ? event.ship : []));
  const flewOff = new Set(state.ships.filter(({ id }) => fled.includes(id)).map(({ side }) => side));
  return {
    winners,
    reason,
    ...(objective && { objective }),
    ...(reason === 'scenario-fault' && { explanation }),
    rounds: state.round,
    flewOff: [...flewOff],
  };
}

export function summarise(
  { mission, options = {}, seed }: Setup,
  sides: FieldedSide[],
  records: GameRecord[],
): Summary {
  const games = records.length;
  const count = (test: (record: GameRecord) => boolean): number => records.filter(test).length;
  const endings = new Map<string, Summary['endings'][number]>();
  for (const { rounds, flewOff, ...ending } of records) {
    const key = JSON.stringify(ending);
    endings.set(key, { ...ending, games: (endings.get(key)?.games ?? 0) + 1 });
  }
  const rounds = records.map((record) => record.rounds).sort((a, b) => a - b);
  const at = (index: number): number => rounds.at(index) ?? 0;
  return {
    mission,
    options,
    seed,
    games,
    sides: sides.map((side) => ({
      ...side,
      wins: shareOf(
        count(({ winners }) => winners.includes(side.id)),
        games,
      ),
      flewOff: count(({ flewOff }) => flewOff.includes(side.id)),
    })),
    draws: shareOf(
      count(({ winners }) => winners.length === 0),
      games,
    ),
    rounds: {
      mean: rounded(rounds.reduce((total, round) => total + round, 0) / games),
      median: (at(Math.floor((games - 1) / 2)) + at(Math.floor(games / 2))) / 2,
      min: at(0),
      max: at(-1),
    },
    endings: [...endings.values()].sort((a, b) => b.games - a.games),
  };
}
