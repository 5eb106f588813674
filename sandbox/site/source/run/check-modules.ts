import { element } from '../../../kit/element.js';
import { type Place, SourceError } from '../problem.js';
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
  const message = urls.describe(String(error));
  const place = event && path in sources ? { path, line: Math.max(event.lineno, 1) } : findImport(message, sources);
  throw new SourceError(explain(message), place);
}

/** Safari names a missing export, but not the line that imports it. */
function findImport(message: string, sources: Sources): Place | undefined {
  const name = /binding name '(\w+)'/.exec(message)?.[1];
  if (!name) return undefined;
  const upToName = new RegExp(`^[^]*?\\bimport\\s*\\{[^}]*?(?<!type )\\b${name}\\b`);
  for (const [path, text] of Object.entries(sources)) {
    const line = upToName.exec(text)?.[0].split('\n').length;
    if (line) return { path, line };
  }
  return undefined;
}

/** The error of `import()` has no file or line. A script element reports the same error with both, and in Safari then fires no event of its own. */
function errorEventOf(url: string): Promise<ErrorEvent | undefined> {
  return new Promise((resolve) => {
    const finish = (event?: ErrorEvent): void => {
      removeEventListener('error', onError, true);
      script.remove();
      resolve(event);
    };
    const onError = (event: Event): void => {
      if (!(event instanceof ErrorEvent) || !/^(Syntax|Type)Error/.test(String(event.error))) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      finish(event);
    };
    const script = element('script', { type: 'module', src: url, onload: () => finish(), onerror: () => finish() });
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
