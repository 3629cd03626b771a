import type { TargetedKeyboardEvent } from 'preact';

const DIRECTIONS: Partial<Record<string, [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Arrow keys go to the nearest button that way, in a grid or a list alike. Fields keep their own arrow keys. */
export function moveFocus(event: TargetedKeyboardEvent<HTMLElement>): void {
  const direction = DIRECTIONS[event.key];
  if (!direction || !(event.target instanceof HTMLButtonElement)) return;
  event.preventDefault();
  const [dx, dy] = direction;
  const from = event.target.getBoundingClientRect();
  const ahead = [
    ...event.currentTarget.querySelectorAll<HTMLElement>('button:enabled:not([aria-disabled=true])'),
  ].flatMap((button) => {
    const to = button.getBoundingClientRect();
    const across = Math.max(to.left - from.right, from.left - to.right, 0);
    const down = Math.max(to.top - from.bottom, from.top - to.bottom, 0);
    const [along, aside] = dx === 0 ? [down, across] : [across, down];
    const isAhead = along > 0 && (to.x - from.x) * dx + (to.y - from.y) * dy > 0;
    return isAhead ? { button, cost: along + 20 * aside } : [];
  });
  ahead.sort((a, b) => a.cost - b.cost)[0]?.button.focus();
}
