// One browser serves all the pictures of a process. It never keeps the process alive, and Playwright ends it on exit.
import { launchBrowser } from './launch-browser.js';
import { nodeModule } from './node-apis.js';
import { type Browser, loadChromium, type Page } from './playwright.js';

/** A browser that has had no page for this long is closed, as under a test runner that watches files. */
const IDLE_MILLISECONDS = 30_000;

interface Handle {
  unref?(): void;
}

interface ChildProcess extends Handle {
  readonly spawnargs?: readonly string[];
  readonly stdio?: readonly (Handle | null)[];
}

let shared: Promise<Browser> | undefined;
let pageCount = 0;
let idleTimer: ReturnType<typeof setTimeout> | undefined;

/** Lends a new page, and closes it afterwards. */
export async function withPage<Result>(root: string, use: (page: Page) => Promise<Result>): Promise<Result> {
  const keepAlive = setInterval(() => {}, IDLE_MILLISECONDS);
  clearTimeout(idleTimer);
  pageCount++;
  let page: Page | undefined;
  try {
    page = await (await provideBrowser(root)).newPage();
    return await use(page);
  } finally {
    await page?.close().catch(() => {}); // A browser that has crashed has no page to close.
    clearInterval(keepAlive);
    if (--pageCount === 0) {
      idleTimer = setTimeout(closeBrowser, IDLE_MILLISECONDS);
      (idleTimer as unknown as Handle).unref?.();
    }
  }
}

/** Starts another browser if the last one failed to start, or has gone. */
function provideBrowser(root: string): Promise<Browser> {
  const launch = (): Promise<Browser> => launchUnreferenced(root);
  shared = shared?.then((browser) => (browser.isConnected() ? browser : launch()), launch) ?? launch();
  return shared;
}

function closeBrowser(): void {
  shared?.then((browser) => browser.close()).catch(() => {});
  shared = undefined;
}

/** Playwright does not give out the browser's process, but Node announces each child process on a channel. */
async function launchUnreferenced(root: string): Promise<Browser> {
  const channels = nodeModule('diagnostics_channel');
  const children: ChildProcess[] = [];
  const onChild = (message: { process: ChildProcess }): void => void children.push(message.process);
  channels.subscribe('child_process', onChild);
  try {
    return await launchBrowser(loadChromium(root));
  } finally {
    channels.unsubscribe('child_process', onChild);
    for (const child of children.filter(({ spawnargs }) => spawnargs?.includes('--enable-unsafe-swiftshader')))
      for (const handle of [child, ...(child.stdio ?? [])]) handle?.unref?.();
  }
}
