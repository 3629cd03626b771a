// Most marks and tallies are tokens that players count. These stand for a fact instead, and are told as one.

type Told = (who: string, isSet: boolean) => string;

const MARKS: Record<string, Told> = {
  vanguard: (who) => `${who} is chosen to start in play`,
  'operative-deployed': (who, isSet) =>
    isSet ? `${who} has an operative on the facility` : `the operative of ${who} is done there`,
  'port-torpedo-fired': (who) => `${who} fires its one torpedo for the port`,
  called: (who, isSet) => `${who} ${isSet ? 'is called to the battle' : 'has arrived'}`,
  ejected: (who, isSet) =>
    `${who} ${isSet ? 'is thrown out of the trench, and acts no more this round' : 'may act again'}`,
  // Only matches from release 1 have events for the rest.
  'replacement-due': (who, isSet) => `the loss of ${who} ${isSet ? 'earns a' : 'brings no further'} reinforcement`,
  'just-entered': (who, isSet) => `${who} ${isSet ? 'dives into the trench' : 'is past its dive'}`,
  'shot-at-by-gun': (who, isSet) => `${who} ${isSet ? 'comes under' : 'is no longer under'} the fire of a trench gun`,
};

export function markInWords(mark: string, who: string, count: number): string | undefined {
  if (mark.startsWith('hyperspace-')) return `${who} must leave by ${mark.replace('-', ' ')}`;
  return Object.hasOwn(MARKS, mark) ? MARKS[mark]?.(who, count > 0) : undefined;
}

/** `$#` stands for the count. */
const TALLIES: [RegExp, string][] = [
  [/^first-run-in-round$/, 'the first trench run begins, in round $#'],
  [/^time-up$/, 'the clock runs out'],
  [/^port-destroyed$/, 'the torpedo goes into the exhaust port'],
  [/^pod-recovered$/, 'the escape pod is recovered'],
  [/^pod-lost$/, 'the escape pod is lost'],
  [/^operative-aboard$/, 'the operative is aboard'],
  [/^operative-captured$/, 'the operative is captured'],
  [/^reinforcement-called$/, 'the one reinforcement is called'],
  [/^transmission-sent$/, 'the transmission is sent'],
  [/^wrecks$/, 'wreck $# is left as a debris cloud'],
  [/^(\w+)-eliminated$/, 'the $1 side is eliminated'],
  [/^(\w+)-(.+)-used$/, 'the $1 side has used its order "$2"'],
];

export function tallyInWords(tally: string, count: number): string | undefined {
  const found = TALLIES.find(([pattern]) => pattern.test(tally));
  return (
    found &&
    tally
      .replace(...found)
      .replace('$#', String(count))
      .replaceAll('-', ' ')
  );
}
