import type { JSX } from 'preact';
import type { Schemas } from 'xwing-referee/client';
import type { Cards } from '../common/catalog.js';
import { Failure } from '../common/parts.js';
import { upgradesOf } from './edits.js';
import { nameIn } from './shelf.js';

export function Legality({ valid, points }: { valid: boolean; points: number }): JSX.Element {
  return (
    <strong class={valid ? 'legal' : 'illegal'}>
      {valid ? 'Legal' : 'Not legal'}, {points} points
    </strong>
  );
}

export function Faults({ violations }: { violations: Schemas['Violation'][] }): JSX.Element {
  return (
    <>
      {violations.map(({ path, message }) => (
        <Failure key={path + message}>{message}</Failure>
      ))}
    </>
  );
}

export function Lineup({ pilots, cards }: { pilots: Schemas['XwsPilot'][]; cards: Cards | undefined }): JSX.Element {
  return (
    <ul class="rows lineup">
      {pilots.map((pilot, index) => (
        <li key={index} class="row">
          <span class="grow">
            {nameIn(cards?.pilots, pilot.name)}
            <small>
              {[
                nameIn(cards?.ships, pilot.ship),
                ...upgradesOf(pilot).map(({ xws }) => nameIn(cards?.upgrades, xws)),
              ].join(' · ')}
            </small>
          </span>
          <b>{pilot.points}</b>
        </li>
      ))}
    </ul>
  );
}
