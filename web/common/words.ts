import type { Schemas } from 'xwing-referee/client';

type Seat = Schemas['MatchSeat'];

export const capital = (text: string): string => text.replace(/^./, (letter) => letter.toUpperCase());

/** Ids are kebab-case, so one that this client has never heard of still reads well. */
export const words = (id: string): string =>
  id.replaceAll('-', ' ').replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
export const title = (id: string): string => capital(words(id));

export const listed = (items: string[]): string => new Intl.ListFormat('en-GB').format(new Set(items));

export const counted = (count: number, thing: string): string => `${count} ${thing}${count === 1 ? '' : 's'}`;

/** As "Biggs Darklighter, 3 × Rookie Pilot". */
export function tallied(names: string[]): string {
  const times = (name: string): number => names.filter((each) => each === name).length;
  return [...new Set(names)].map((name) => (times(name) > 1 ? `${times(name)} × ${name}` : name)).join(', ');
}

/** Whether what was typed into a search is in a name, whatever the case and punctuation. */
export function isFound(search: string, name: string): boolean {
  const bare = (text: string): string => text.toLowerCase().replace(/[^\p{L}\d ]/gu, '');
  return bare(search)
    .split(' ')
    .every((word) => bare(name).includes(word));
}

/** What marks a ship on the table and in lists: the number in its id. */
export const badgeOf = (id: string): string => /\d+$/.exec(id)?.[0] ?? id.charAt(0).toUpperCase();

export const holderOf = ({ player, controller, level }: Seat): string =>
  player?.name ?? (controller === 'bot' ? `Bot${level && level !== 'standard' ? `, ${level}` : ''}` : 'Open seat');

/** Whoever sat down in a seat, though the bot may have it now. */
export const personIn = (seat: Seat): Schemas['SeatedPlayer'] | null => seat.player ?? seat.replaced;

export function standingOf({ status, round, phase, result }: Schemas['MatchSummary']): string {
  if (result) {
    const { winners } = result;
    return winners.length > 0 ? `${listed(winners.map(title))} ${winners.length > 1 ? 'win' : 'wins'}` : 'A draw';
  }
  if (status !== 'active') return title(status);
  return phase === 'setup' ? 'Set-up' : `Round ${round} · ${title(phase)}`;
}

/** The two largest units, as "1 day 12 hours". */
export function duration(seconds: number): string {
  const amounts = {
    day: seconds / 86_400,
    hour: (seconds / 3600) % 24,
    minute: (seconds / 60) % 60,
    second: seconds % 60,
  };
  return Object.entries(amounts)
    .flatMap(([unit, amount]) => (amount >= 1 ? counted(Math.floor(amount), unit) : []))
    .slice(0, 2)
    .join(' ');
}

export const dateOf = (time: string): string =>
  new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export const optionValue = (value: Schemas['OptionValues'][string]): string =>
  typeof value === 'object'
    ? Object.entries(value)
        .map((part) => part.join(' '))
        .join(', ')
    : typeof value === 'boolean'
      ? (['no', 'yes'][Number(value)] ?? '')
      : words(String(value));

export const ON_TIMEOUT: Record<Schemas['TimeoutRule'], string> = {
  default: 'a safe move is made',
  'bot-once': 'the bot makes that move',
  bot: 'the bot takes over, for a loss',
  forfeit: 'the match is forfeited',
};
