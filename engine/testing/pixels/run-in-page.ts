import { type GameBundle, SCRIPT_PATH } from './bundle-game.js';
import { nodeModule } from './node-apis.js';
import type { Page } from './playwright.js';
import { HEARTBEAT, type PageJob, type PageResult } from './protocol.js';

const MAX_GL_MESSAGES = 5;
const GL_MESSAGE = /INVALID_(ENUM|VALUE|OPERATION|FRAMEBUFFER_OPERATION)|OUT_OF_MEMORY/;
/** A longer delay would overflow a timer. */
const MAX_MILLISECONDS = 0x7fffffff;

/** Runs a job, and gives up if the page crashes or finishes no frame for `timeout` seconds. */
export async function runInPage(
  page: Page,
  origin: string,
  job: PageJob,
  timeout: number,
): Promise<{ result: PageResult; glMessages: string[] }> {
  const glMessages = new Set<string>();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isDone = false;
  await page.goto(origin, { timeout: 0 });
  try {
    const result = await new Promise<PageResult>((resolve, reject) => {
      const fail = (reason: string): void => resolve({ kind: 'failed', reason });
      const stall = `the browser finished no frame in ${timeout} s. Look for an endless loop, or raise the timeout.`;
      const restartTimer = (): void => {
        clearTimeout(timer);
        if (!isDone) timer = setTimeout(() => fail(stall), Math.min(1000 * timeout, MAX_MILLISECONDS));
      };
      page.on('crash', () => fail('the page crashed, perhaps for lack of memory.'));
      page.on('console', (message) => {
        const text = message.text().replace(/^\[.*?\] ?/, '');
        if (text === HEARTBEAT) restartTimer();
        else if (GL_MESSAGE.test(text) && glMessages.size < MAX_GL_MESSAGES) glMessages.add(text);
      });
      restartTimer();
      const json = JSON.stringify(JSON.stringify(job));
      const call = `import("${SCRIPT_PATH}").then(({ draw }) => draw(JSON.parse(${json}))).then(JSON.stringify)`;
      page.evaluate(call).then((text) => resolve(JSON.parse(text as string)), reject);
    });
    return { result, glMessages: [...glMessages] };
  } finally {
    isDone = true;
    clearTimeout(timer);
  }
}

/** The calls of a stack from the page, each on a new line, with the file and line of its source. The engine's are left out. */
export function stackInSources(stack: string, root: string, bundle: GameBundle): string {
  const calls = [...stack.matchAll(/^ +at (?:(.*) \()?http:\S+\/page\.js:(\d+):(\d+)\)?$/gm)];
  if (calls.length === 0) return '';
  const { SourceMap } = nodeModule('module');
  const map = new SourceMap(JSON.parse(new TextDecoder().decode(bundle.get(`${SCRIPT_PATH}.map`))));
  const lines = calls.flatMap(([, name = '<anonymous>', line, column]) => {
    const { originalSource, originalLine, originalColumn } = map.findEntry(Number(line) - 1, Number(column) - 1);
    if (!originalSource || /(^|\/)engine\/\w+\/|^<stdin>/.test(originalSource)) return [];
    const file = nodeModule('path').resolve(root, originalSource);
    return `\n    at ${name} (${file}:${originalLine + 1}:${originalColumn + 1})`;
  });
  return lines.join('');
}
