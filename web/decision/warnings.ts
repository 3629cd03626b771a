import type { Option, Schemas } from 'xwing-referee/client';

const WARNINGS: Partial<Record<string, string>> = {
  'leaves-table': 'This flies off the table.',
  stressed: 'It is stressed, so it would fly a white 2 straight instead.',
};

/** Why a legal answer is probably a slip. */
export function warningFor(
  option: Option,
  input: Schemas['CommandInput'] | undefined = option.input?.default,
): string | undefined {
  if (option.input?.type === 'dice' && Array.isArray(input) && input.length === 0)
    return `No dice are picked, so ${option.costs?.includes('target-lock') ? 'the lock is spent for nothing' : 'this changes nothing'}.`;
  return WARNINGS[option.warning ?? ''];
}
