import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { hrefOf, routeIn } from './routes.js';

/** Each link, with the pages that belong to it. */
const SECTIONS: [string, string[]][] = [
  ['Play', ['']],
  ['Squads', ['squads', 'builder', 'collection']],
  ['Scenarios', ['scenarios']],
  ['Account', ['account']],
];

export function useTitle(title: string): void {
  useEffect(() => void (document.title = `${title} · xwing-referee`), [title]);
}

/** The frame of every screen but the game. A `wide` one brings its own panels and heading. */
export function Page(props: { title: string; wide?: boolean; children: ComponentChildren }): JSX.Element {
  const { title, wide, children } = props;
  const { page = '' } = routeIn(location.hash);
  useTitle(title);
  return (
    <div class="page">
      <header class="row">
        <img src="play/icon.svg" alt="" width="32" height="32" />
        <strong class="brand grow">xwing-referee</strong>
        <nav aria-label="Site">
          {SECTIONS.map(([name, pages]) => (
            <a key={name} href={hrefOf({ page: pages[0] })} aria-current={pages.includes(page) ? 'page' : undefined}>
              {name}
            </a>
          ))}
          <a href="docs">API</a>
        </nav>
      </header>
      <main class={wide ? 'wide' : 'narrow panel stack'}>
        {!wide && <h1>{title}</h1>}
        {children}
      </main>
    </div>
  );
}
