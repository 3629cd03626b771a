// The route is in the hash, such as `#match=<id>&invite=<code>`, which no server or log ever sees.
import { useEffect, useState } from 'preact/hooks';

export type Route = Partial<Record<'page' | 'match' | 'invite' | 'mission' | 'squad' | 'shared', string>>;

export const routeIn = (hash: string): Route => Object.fromEntries(new URLSearchParams(hash.slice(1)));

export const hrefOf = (route: Route): string =>
  `#${String(new URLSearchParams(Object.entries(route).filter(([, value]) => value)))}`;

export function goTo(route: Route): void {
  location.hash = hrefOf(route);
}

export function useRoute(): Route {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    addEventListener('hashchange', () => {
      setHash(location.hash);
      scrollTo(0, 0);
    });
  }, []);
  return routeIn(hash);
}
