import axe from 'axe-core';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import {
  type Browser,
  type BrowserContextOptions,
  chromium,
  errors,
  firefox,
  type Locator,
  type Page,
} from 'playwright-core';
import { type Client, createDatabase, eventually, type Player, spawnServer } from '../support/index.js';

const OFFLINE = ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update'];
/** Each window would load two unseen pages for its address bar, at more cost than most tests. */
const ADDRESS_BAR = 'WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,SpareRendererForSitePerProcess';
/** The flag replaces Playwright's own, so what that turns off and could get in a test's way is named again. */
const INTRUSIONS = 'DestroyProfileOnBrowserClose,HttpsUpgrades,MediaRouter,OptimizationHints,PaintHolding,Translate';
/** Only what never comes should reach it, however busy the machine. */
const PATIENCE_MS = Number(process.env.BROWSER_PATIENCE_MS ?? 90_000);

export const DESKTOP = { viewport: { width: 1400, height: 900 } };
export const PHONE = { viewport: { width: 360, height: 600 }, isMobile: true, hasTouch: true };
export const SIZES: [string, BrowserContextOptions][] = [
  ['desktop', DESKTOP],
  ['phone', PHONE],
];

function pathOf(setting: string, names: string[]) {
  const candidates = names.flatMap((name) => process.env.PATH!.split(delimiter).map((folder) => join(folder, name)));
  const path = process.env[setting] ?? candidates.find((candidate) => existsSync(candidate));
  if (!path) throw new Error(`Put ${names[0]} on the PATH, or name it in ${setting}.`);
  return path;
}

const launchChromium = () =>
  chromium.launch({
    executablePath: pathOf('CHROMIUM_PATH', ['chromium', 'chromium-browser', 'google-chrome']),
    args: [...OFFLINE, `--disable-features=${ADDRESS_BAR},${INTRUSIONS}`],
  });

/** This channel drives an ordinary Firefox, over WebDriver BiDi. */
const launchFirefox = () =>
  firefox.launch({
    channel: 'moz-firefox',
    executablePath: pathOf('FIREFOX_PATH', ['firefox-esr', 'firefox']),
    firefoxUserPrefs: { 'ui.prefersReducedMotion': 1 },
  });

/** The built server and real browsers. A test fails if a page throws, or does what its policy forbids. */
export function useBrowser() {
  let browser: Browser;
  const others: Browser[] = [];
  const faults: string[] = [];
  async function visit(page: Page, url: string) {
    page.setDefaultTimeout(PATIENCE_MS);
    page.on('pageerror', (error) => faults.push(String(error.stack)));
    page.on('console', (line) => {
      const isNetwork = /^(Failed to load resource|WebSocket connection)|connection to .* ws:/.test(line.text());
      if (line.type() === 'error' && !isNetwork) faults.push(line.text());
    });
    await page.goto(new URL(url, `${site.api.url}/play`).href);
    return page;
  }
  const site = {
    api: undefined as unknown as Client,
    /** `url` may be just a hash. */
    async open(url: string, player?: Player, options: BrowserContextOptions = DESKTOP) {
      const origins = player ? [{ origin: new URL(url, site.api.url).origin, localStorage: [signedIn(player)] }] : [];
      return visit(
        await browser.newPage({ reducedMotion: 'reduce', storageState: { cookies: [], origins }, ...options }),
        url,
      );
    },
    async openInFirefox(url: string) {
      others.push(await launchFirefox());
      return visit(await others.at(-1)!.newPage(DESKTOP), url);
    },
  };
  beforeAll(async () => {
    browser = await launchChromium();
    site.api = await spawnServer(await createDatabase());
  });
  afterEach(async () => {
    for (const opened of [...browser.contexts(), ...others.splice(0)]) await opened.close();
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(() => browser?.close());
  return site;
}

const signedIn = ({ id, name, token }: Player) => ({
  name: 'xwing-referee.player',
  value: JSON.stringify({ id, name, token }),
});

export const isPhone = (page: Page) => page.viewportSize()!.width < 500;
export const press = (target: Locator) => (isPhone(target.page()) ? target.tap() : target.click());
export const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('button', { name, exact: true });
export const option = (page: Page, id: string) => page.locator(`[data-option="${id}"]`);
export const confirm = (page: Page) => press(page.locator('.commit .primary'));
export const ready = (page: Page, kind?: string) =>
  page.locator(`.decision[aria-busy=false]${kind ? `[data-kind=${kind}]` : ''}`).waitFor();
export const sees = (within: Page | Locator, text: string | RegExp) =>
  within.getByText(text).filter({ visible: true }).first().waitFor();

/** On a desktop all but the mission are in sight already. */
export async function showTab(page: Page, name: string) {
  if (isPhone(page) || name === 'Mission') await press(page.locator(`.tabs [data-for=${name}]`));
}

export const watchReplay = (page: Page) =>
  press(button(page.locator('.outcome [aria-busy=false]'), 'Watch the replay'));

export async function matchIn(page: Page) {
  return { id: await eventually(() => /match=([^&]+)/.exec(page.url())![1]!) };
}

/**
 * Holds a screen to axe-core's serious and critical findings, and to the window's width. With `SCREENSHOTS` set to a
 * folder, it also saves a picture there.
 */
export async function inspect(page: Page, name: string) {
  const folder = process.env.SCREENSHOTS;
  if (folder) await page.screenshot({ path: join(folder, `${isPhone(page) ? 'phone' : 'desktop'}-${name}.png`) });
  if (await page.evaluate('!window.axe')) await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>(
    `axe.run({ resultTypes: ['violations'], preload: false })`,
  );
  const serious = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${name}: ${id}: ${html.slice(0, 200)}`));
  expect(serious).toEqual([]);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(page.viewportSize()!.width);
}

/** One click towards the end of the match: Confirm, or else a dial's default or the first option. False once it is over. */
export async function clickThrough(page: Page): Promise<boolean> {
  const [id, kind, isPicked] = await page
    .locator('.decision[aria-busy=false], .outcome')
    .evaluate((panel) => [
      panel.dataset.decision,
      panel.dataset.kind,
      panel.querySelector('.primary:enabled') !== null,
    ]);
  if (!id) return false;
  const target = isPicked ? '.primary' : /dial/.test(kind) ? '[data-default=true]' : '[data-option]';
  try {
    await page.locator(`[data-decision="${id}"] ${target}`).first().click({ timeout: 5000 });
  } catch (error) {
    // Standing orders may have answered it first. If not, the next call tries again.
    if (!(error instanceof errors.TimeoutError)) throw error;
  }
  return true;
}
