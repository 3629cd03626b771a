// Links of Yet Another Squad Builder, which hold a whole squad as numbers. None is ever opened.
import type { Faction } from '../../catalog/index.js';
import { SQUAD_LIMITS, UnreadableSquad } from '../document.js';
import { factionCalled } from '../spelling.js';
import type { Draft, Unread } from './draft.js';
import ids from './yasb-ids.json' with { type: 'json' };

type Table = Partial<Record<string, string>>;

const PILOTS: Partial<Record<string, string[]>> = ids.pilots;
const TABLES: Partial<Record<string, Table>> = { u: ids.upgrades, t: ids.titles, m: ids.modifications };

const SECOND_EDITION =
  /\b(raithos\.github\.io|yasb\.app|xwing-legacy\.com|launchbaynext\.app|squadbuilder\.fantasyflightgames\.com)\b/i;
/** Spaces occur in a link that a browser has shown decoded, so only markup or the line's end closes one. */
const LINK = /(?:https?:\/\/)?geordanr\.github\.io\/xwing\/?(?:index\.html)?\?([^\n"<>\])]*)/gi;

export function refuseSecondEdition(text: string): void {
  const site = SECOND_EDITION.exec(text)?.[0];
  if (site)
    throw new UnreadableSquad(
      'second-edition',
      `Links to ${site} are for the second edition; only first-edition lists can be read.`,
    );
}

export const withoutLinks = (text: string): string => text.replace(LINK, '');

/** Each number of a ship, with the letter of its table. */
function cardsOf(fields: string[], isUnversioned: boolean): string[][] {
  const listed = (table: string, field = ''): string[][] => field.split(',').map((number) => [table, number]);
  const [, upgrades, title, fourth, fifth = ''] = fields;
  const rest = isUnversioned
    ? [...listed('u', fourth), ...listed('m', fifth)]
    : [...listed('m', fourth), ...fifth.split(',').map((added) => added.toLowerCase().split('.'))];
  return [...listed('u', upgrades), ...listed('t', title), ...rest].filter(
    ([, number = '']) => number !== '' && number !== '-1',
  );
}

/** The squad of the text's link, if it has one. */
export function readLink(text: string): Draft | undefined {
  const [link, ...others] = [...text.matchAll(LINK)];
  if (!link) return undefined;
  const queryOf = ([, query = '']: RegExpExecArray): URLSearchParams =>
    new URLSearchParams(query.replaceAll('&amp;', '&').trim());
  const dataOf = (query: URLSearchParams): string =>
    /^[\w!=:;,.-]*/.exec(query.get('d') ?? '')?.[0].replace(/\.$/, '') ?? '';
  const query = queryOf(link);
  if (others.some((other) => dataOf(queryOf(other)) !== dataOf(query)))
    throw new UnreadableSquad('not-xws', 'The text has links to several squads. Paste one at a time.');
  const [version, ...parts] = dataOf(query).split('!');
  const ships = (parts.at(-1) ?? version ?? '').split(';').filter(Boolean);
  if (ships.length > SQUAD_LIMITS.pilots)
    throw new UnreadableSquad('over-limit', `The link has more than ${SQUAD_LIMITS.pilots} pilots.`);

  const line = text.slice(0, link.index).split('\n').length;
  const unread: Unread[] = [];
  const known = <T>(found: T | undefined, what: string): T[] => {
    if (found === undefined) unread.push({ line, text: what, suggestions: [] });
    return found === undefined ? [] : [found];
  };
  const entry = <T>(table: Partial<Record<string, T>> | undefined, number = ''): T | undefined =>
    /^\d+$/.test(number) ? table?.[number] : undefined;
  const pilots = ships.flatMap((ship) => {
    const fields = ship.split(':');
    return known(entry(PILOTS, fields[0]), ship).map(([faction, type = '', name = '']) => ({
      faction: faction as Faction,
      name,
      ship: type,
      upgrades: cardsOf(fields, parts.length === 0).flatMap(([table = '', number]) =>
        known(entry(TABLES[table.slice(0, 1)], number), `${table.toUpperCase()}.${number}`),
      ),
    }));
  });
  const name = query.get('sn')?.replace(/^Un(named|saved) Squadron$/, '');
  return {
    faction: factionCalled(query.get('f') ?? '') ?? pilots[0]?.faction ?? 'rebel',
    name: name || undefined,
    obstacles: query.get('obs')?.split(/\s/)[0]?.split(',').filter(Boolean),
    pilots: pilots.map(({ faction, ...pilot }) => pilot),
    unread,
    warnings: [],
  };
}
