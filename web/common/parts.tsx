import type { ComponentChildren, JSX } from 'preact';
import { badgeOf } from './words.js';

/** Our own drawings, as strokes on a grid of 24. */
const BURST =
  'M12 2l2.2 5.2 5.4-2.3-2.3 5.2 5 2-5 2.1 2.3 5.2-5.4-2.3-2.2 5.2-2.2-5.2-5.4 2.3 2.3-5.2-5-2.1 5-2-2.3-5.2 5.4 2.3z';
const ICONS: Partial<Record<string, string>> = {
  hit: BURST,
  crit: BURST,
  focus: 'M2 12q10-12 20 0q-10 12-20 0zM12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5',
  evade: 'M3 17q3-12 8-6t9-5M15 5l5.5 .5-.5 5.5',
  stress: 'M12 4v10M12 19v.5',
  ion: 'M14 3l-7 10h10l-7 8',
  cloak: 'M4 9q4-4 8 0t8 0M4 16q4-4 8 0t8 0',
  'weapons-disabled': 'M5 5l14 14M19 5L5 19',
  'target-lock': 'M12 5a7 7 0 100 14 7 7 0 000-14M12 2v6M12 16v6M2 12h6M16 12h6',
  'barrel-roll': 'M3 12h18M7 8l-4 4 4 4M17 8l4 4-4 4',
  boost: 'M6 12l6-7 6 7M6 19l6-7 6 7',
  plus: 'M5 12h14M12 5v14',
  minus: 'M5 12h14',
  fit: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  turn: 'M19 13a7 7 0 11-3-6.7M17 2l0 5-5 .5',
  back: 'M15 5l-7 7 7 7',
  forward: 'M9 5l7 7-7 7',
  play: 'M7 4l13 8-13 8z',
  pause: 'M8 5v14M16 5v14',
  close: 'M6 6l12 12M18 6L6 18',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  menu: 'M4 6h16M4 12h16M4 18h16',
  info: 'M12 11v7M12 6v.5',
};

export const hasIcon = (name: string): boolean => name in ICONS;

/** Inside another SVG, `size` centres it on the origin. */
export function Icon({ name, size }: { name: string; size?: number }): JSX.Element | null {
  const box = size === undefined ? {} : { x: -size / 2, y: -size / 2, width: size, height: size };
  return hasIcon(name) ? (
    <svg class="icon" data-icon={name} viewBox="0 0 24 24" aria-hidden="true" {...box}>
      <path d={ICONS[name]} />
    </svg>
  ) : null;
}

export function IconButton(props: {
  icon: string;
  label: string;
  disabled?: boolean;
  onClick: () => void;
}): JSX.Element {
  return (
    <button
      type="button"
      class="square"
      aria-label={props.label}
      title={props.label}
      disabled={props.disabled}
      onClick={props.onClick}
    >
      <Icon name={props.icon} />
    </button>
  );
}

export function Badge({ id, side }: { id: string; side: string }): JSX.Element {
  return (
    <span class="badge" data-side={side}>
      {badgeOf(id)}
    </span>
  );
}

export function Die({ pool, result }: { pool: string; result: string }): JSX.Element {
  return (
    <svg class="die" data-pool={pool} viewBox="-25 -27 50 54" role="img" aria-label={result}>
      <path class="sides" d="M0-26L23-13V13L0 26-23 13V-13z" />
      <path class="face" d="M0-26L23 13H-23z" />
      <g transform="translate(0 1)">
        <Icon name={result} size={24} />
      </g>
    </svg>
  );
}

export function Failure({ children, retry }: { children: string | undefined; retry?: () => void }): JSX.Element | null {
  return children ? (
    <p class="failure" role="alert">
      {children}{' '}
      {retry && (
        <button type="button" class="link" onClick={retry}>
          Try again
        </button>
      )}
    </p>
  ) : null;
}

export function Warning({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <p class="warning" role="alert">
      {children}
    </p>
  );
}
