import { useLayoutEffect } from 'preact/hooks';
import type { Mission } from './catalog.js';

/** The names that base.css has a colour for, with those that share one together. */
const NAMED = [['red', 'rebel', 'resistance'], ['blue', 'imperial', 'first-order'], ['scum', 'gold'], ['green']];
const SPARE = ['#e08bd8', '#4fd6cf', '#ffa05c', '#b5d94f', '#c3c9d6', '#b9a2f5'];

/** A scenario may call its sides anything, and each still gets a colour of its own. */
export function useSideColours({ sides }: Mission): void {
  useLayoutEffect(() => {
    const ids = sides.map(({ id }) => id);
    const coloured = NAMED.map((names) => ids.find((id) => names.includes(id)));
    const sheet = new CSSStyleSheet();
    for (const [index, id] of ids.entries()) {
      if (!coloured.includes(id))
        sheet.insertRule(`[data-side=${CSS.escape(id)}] { --side: ${SPARE[index] ?? 'inherit'} }`);
    }
    document.adoptedStyleSheets = [sheet];
  }, [sides]);
}
