import { element } from '../../../kit/controls.js';
import { SourceError } from '../problem.js';
import type { Sources } from '../source-file.js';
import { CYCLE_PREFIX } from './link.js';
import type { ModuleUrls } from './module-urls.js';

const LINKED = 'linked';

/**
 * Lets the browser parse and link modules without running them, and throws what it finds, such as a name that is
 * declared twice or a missing export. The first import throws, which ends the evaluation before it reaches the others.
 */
export async function checkModules(roots: readonly string[], urls: ModuleUrls, sources: Sources): Promise<void> {
  const imports = [urls.ofCode('check', `throw '${LINKED}';`), ...roots].map((url) => `import '${url}';`);
  const check = urls.ofCode('check', imports.join(''));
  const error: unknown = await import(check).catch((thrown: unknown) => thrown);
  if (error === LINKED) return;
  const event = await errorEventOf(check);
  const path = urls.names.get(event?.filename ?? '') ?? '';
  const place = event && path in sources ? { path, line: Math.max(event.lineno, 1) } : undefined;
  throw new SourceError(explain(urls.describe(String(error))), place);
}

/** The error of `import()` has no file or line. A script element reports the same error with both. */
function errorEventOf(url: string): Promise<ErrorEvent | undefined> {
  return new Promise((resolve) => {
    let found: ErrorEvent | undefined;
    const onError = (event: Event): void => {
      if (!(event instanceof ErrorEvent) || !/^(Syntax|Type)Error/.test(String(event.error))) return;
      found = event;
      event.preventDefault();
      event.stopImmediatePropagation();
    };
    const onEnd = (): void => {
      removeEventListener('error', onError, true);
      script.remove();
      resolve(found);
    };
    const script = element('script', { type: 'module', src: url, onload: onEnd, onerror: onEnd });
    addEventListener('error', onError, true);
    document.head.append(script);
  });
}

function explain(message: string): string {
  if (message.includes(CYCLE_PREFIX))
    return 'Two files import each other, which this browser cannot run here. Use "import type", or move what they share.';
  const isMissingExport = /provide an export|binding name/.test(message);
  return isMissingExport ? `${message.replace(/\.?$/, '.')} If that is a type, write "type" before its name.` : message;
}
