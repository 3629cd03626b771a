import type { JSX } from 'preact';
import type { Match, Schemas, Update } from 'xwing-referee/client';
import type { Point } from '../common/catalog.js';
import { Die } from '../common/parts.js';
import { capital } from '../common/words.js';
import { useWording } from './wording.js';

/** An attack, with its dice as they stand. */
export interface Exchange extends Pick<Schemas['AttackView'], 'attacker' | 'defender' | 'range' | 'obstructed'> {
  dice: Record<Schemas['DieKind'], string[]>;
  line?: Point[];
  obstructedBy?: string[];
  /** Once the dice have been compared. */
  outcome?: string;
}

const resultsOf = (dice: Schemas['Die'][]): string[] => dice.map(({ result }) => result);

/** The attack in progress or, as one may begin and end within an update, the last since anything moved. */
export function exchangeIn({ attack }: Match, updates: Update[]): Exchange | undefined {
  let last: Exchange | undefined;
  for (const event of updates.slice(-40).flatMap(({ events }) => events)) {
    if (event.type === 'attack-declared') last = { ...event, dice: { attack: [], defense: [] } };
    else if (event.type === 'dial-revealed' || event.type === 'taken-back') last = undefined;
    else if (!last || last.outcome) continue;
    else if (event.type === 'dice-rolled' || event.type === 'dice-modified') last.dice[event.pool] = event.results;
    else if (event.type === 'results-compared') last.outcome = event.text;
  }
  if (!attack || last?.outcome) return last;
  return { ...last, ...attack, dice: { attack: resultsOf(attack.attackDice), defense: resultsOf(attack.defenseDice) } };
}

function Roll(props: { match: Match; by: string | null; pool: string; results: string[] }): JSX.Element {
  const ship = props.match.ships.find(({ id }) => id === props.by);
  const wording = useWording();
  return (
    <div class="roll">
      <strong data-side={ship?.side}>{capital(wording.name(props.by ?? 'roll'))}</strong>
      <span>
        {props.results.map((result, index) => (
          <Die key={`${index} ${result}`} pool={props.pool} result={result} />
        ))}
      </span>
    </div>
  );
}

export function DiceTray({ match, exchange }: { match: Match; exchange: Exchange | undefined }): JSX.Element | null {
  const { roll } = match;
  if (!exchange && !roll) return null;
  return (
    <div class="tray" data-phase={match.phase}>
      {exchange && (
        <>
          <Roll match={match} by={exchange.attacker} pool="attack" results={exchange.dice.attack} />
          <Roll match={match} by={exchange.defender} pool="defense" results={exchange.dice.defense} />
          <small class="faint">
            Range {exchange.range}
            {exchange.obstructed && ', obstructed'}. {exchange.outcome}
          </small>
        </>
      )}
      {roll && <Roll match={match} by={roll.ship} pool={roll.pool} results={resultsOf(roll.dice)} />}
    </div>
  );
}
