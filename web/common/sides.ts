import { useLayoutEffect } from 'preact/hooks';
import type { Mission } from './catalog.js';

/** None is the colour of a side that base.css knows by name. */
const SPARE = ['#e08bd8', '#4fd6cf', '#ffa05c', '#b5d94f', '#c3c9d6', '#b9a2f5'];

/** A scenario may call its sides anything, and each still gets a colour of its own. */
export function useSideColours({ sides }: Mission): void {
  useLayoutEffect(() => {
    const sheet = new CSSStyleSheet();
    for (const [index, { id }] of sides.entries())
      sheet.insertRule(`:where([data-side=${CSS.escape(id)}]) { --side: ${SPARE[index] ?? 'inherit'} }`);
    document.adoptedStyleSheets = [sheet];
  }, [sides]);
}
