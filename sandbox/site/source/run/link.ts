import { element } from '../../../kit/element.js';
import { SourceError } from '../problem.js';
import type { Sources } from '../source-file.js';
import { compile } from './compile.js';
import type { ModuleUrls } from './module-urls.js';
import type { RunScope } from './run-scope.js';

/** The entry points that work in a page. Each is loaded only if the code imports it. */
const PACKAGES = new Map<string, () => Promise<object>>([
  ['hazel-web', () => import('hazel-web')],
  ['hazel-web/physics', () => import('hazel-web/physics')],
  ['hazel-web/inspector', () => import('hazel-web/inspector')],
  ['hazel-web/dev', () => import('hazel-web/dev')],
  ['hazel-web/testing', () => import('hazel-web/testing')],
  ['hazel-web/editor', () => import('hazel-web/editor')],
]);

export const CYCLE_PREFIX = 'import-cycle-';
let runCount = 0;

/** A file's path for a relative specifier, which may end in `.js`, in `.ts` or in neither. */
function findFile(sources: Sources, specifier: string, importer: string): string | undefined {
  if (!/^\.\.?\//.test(specifier)) return undefined;
  const path = new URL(specifier, `file:///${importer}`).pathname.slice(1);
  return [path, `${path.replace(/\.js$/, '')}.ts`].find((each) => Object.hasOwn(sources, each));
}

function explainUnknown(specifier: string): string {
  const choice = specifier.startsWith('.')
    ? "Only the files in this example's menu can be imported."
    : `The packages here are ${[...PACKAGES.keys()].join(', ')}.`;
  return `Cannot import "${specifier}". ${choice}`;
}

/**
 * Makes a native module of each file that `roots` reach, so the browser's own rules apply to cycles and to top-level
 * `await`. Returns the URLs by path. Nothing runs yet.
 */
export async function link(
  sources: Sources,
  roots: string[],
  urls: ModuleUrls,
  scope: RunScope,
): Promise<Map<string, string>> {
  const runId = ++runCount;
  const made = new Map<string, string>();
  const open = new Set<string>();
  /** A file in a cycle is imported before it has a URL. It goes by an alias, which an import map resolves. */
  const aliases = new Map<string, string>();
  const timers = await urls.ofObject('timers', scope.timers);

  async function visit(path: string): Promise<void> {
    if (open.has(path)) aliases.set(path, `${CYCLE_PREFIX}${runId}/${path}`);
    if (open.has(path) || made.has(path)) return;
    const loadPackage = PACKAGES.get(path);
    if (loadPackage) return void made.set(path, await urls.ofObject(path, scope.watch(await loadPackage())));

    open.add(path);
    const { code, imports, declared } = compile(path, sources[path]);
    const ownTimers = Object.keys(scope.timers).filter((name) => !declared.has(name));
    let [linked, copied] = [`import { ${ownTimers.join()} } from '${timers}';`, 0];
    for (const { specifier, line, from, to } of imports) {
      const target = PACKAGES.has(specifier) ? specifier : findFile(sources, specifier, path);
      if (!target) throw new SourceError(explainUnknown(specifier), { path, line });
      await visit(target);
      linked += code.slice(copied, from) + JSON.stringify(made.get(target) ?? aliases.get(target));
      copied = to;
    }
    open.delete(path);
    made.set(path, urls.ofCode(path, linked + code.slice(copied)));
  }

  for (const root of roots) await visit(root);
  if (aliases.size > 0) addImportMap([...aliases].map(([path, alias]) => [alias, made.get(path)]));
  return made;
}

function addImportMap(entries: (string | undefined)[][]): void {
  const script = element('script', { type: 'importmap' }, JSON.stringify({ imports: Object.fromEntries(entries) }));
  document.head.append(script);
  script.remove();
}
