import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Match } from 'xwing-referee/client';
import type { Scenario } from '../common/catalog.js';
import { title } from '../common/words.js';

/** Marks that the built-in missions keep for themselves, and that stand for nothing on the table. */
const BOOKKEEPING = ['called', 'ejected', 'shot-at-by-gun', 'just-entered', 'replacement-due', 'vanguard'];

/** Which of a match's marks, tallies and zones are for players to see. A scenario's document declares its own. */
export class Legend {
  private readonly rules: string;

  constructor(private readonly scenario: Scenario = {}) {
    this.rules = JSON.stringify([scenario.rules, scenario.objectives, scenario.end]);
  }

  marksOn({ marks }: { marks: Record<string, number> }): [string, number][] {
    const { marks: declared = {}, pieces = {} } = this.scenario;
    return Object.entries(marks).filter(([mark]) => !BOOKKEEPING.includes(mark) || mark in declared || mark in pieces);
  }

  /** Whether a region matters once set-up is over. */
  isInPlay(region: string): boolean {
    return this.rules.includes(`"${region}"`);
  }

  /** A side's score and counters, or without `side` those of the match. */
  counters({ tallies, seats }: Match, side?: string): string[] {
    const isScored = seats.some((seat) => `${seat.side}-score` in tallies);
    const counters: Scenario['counters'] = { ...(isScored && { score: { perSide: true } }), ...this.scenario.counters };
    return Object.entries(counters)
      .filter(([, { perSide = false }]) => perSide === (side !== undefined))
      .map(([name]) => `${title(name)}: ${tallies[side ? `${side}-${name}` : name] ?? 0}`);
  }

  /** What each mark and counter means. */
  notes(): string[] {
    const { marks = {}, counters = {} } = this.scenario;
    return [...Object.entries(marks), ...Object.entries(counters).map(([name, { text }]) => [name, text])].flatMap(
      ([name = '', text]) => (text ? `${title(name)}: ${text}` : []),
    );
  }
}

export const LegendContext = createContext(new Legend());
export const useLegend = (): Legend => useContext(LegendContext);
