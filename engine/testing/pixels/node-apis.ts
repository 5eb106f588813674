// Node's modules and the libraries for Node are found by name at run time, so that no bundler sees an import.
import { nodeProcess } from '../../assets/nodejs.js';

export interface HttpRequest {
  readonly url: string;
  readonly headers: { readonly host?: string };
}

export interface HttpResponse {
  writeHead(status: number, headers?: Record<string, string>): HttpResponse;
  end(body?: Uint8Array | string): void;
}

interface HttpServer {
  listen(port: number, host: string, onListening: () => void): HttpServer;
  once(name: 'error', onError: (error: Error) => void): HttpServer;
  address(): { port: number };
  close(): void;
  closeAllConnections(): void;
}

/** The parts of Node's modules that pixel tests use. */
interface NodeModules {
  buffer: { Buffer: { from(data: Uint8Array | string, encoding?: 'base64'): Uint8Array } };
  diagnostics_channel: Record<'subscribe' | 'unsubscribe', (name: string, listener: (message: never) => void) => void>;
  fs: {
    existsSync(path: string): boolean;
    statSync(path: string, options: { throwIfNoEntry: false }): { mtimeMs: number; isFile(): boolean } | undefined;
    realpathSync(path: string): string;
    readFileSync(path: string): Uint8Array;
    readFileSync(path: string, encoding: 'utf8'): string;
    writeFileSync(path: string, data: Uint8Array): void;
    mkdirSync(path: string, options: { recursive: true }): void;
    rmSync(path: string, options: { force: true }): void;
  };
  http: { createServer(answer: (request: HttpRequest, response: HttpResponse) => void): HttpServer };
  module: {
    createRequire(from: string): { (name: string): unknown; resolve(name: string): string };
    SourceMap: new (
      payload: unknown,
    ) => {
      findEntry(
        line: number,
        column: number,
      ): { originalSource?: string; originalLine: number; originalColumn: number };
    };
  };
  path: Record<'join' | 'resolve' | 'relative' | 'dirname' | 'basename' | 'extname', (...paths: string[]) => string> & {
    isAbsolute(path: string): boolean;
    readonly sep: string;
    readonly delimiter: string;
  };
  process: { readonly env: Record<string, string | undefined>; readonly argv: readonly string[]; cwd(): string };
  url: { fileURLToPath(url: URL | string): string };
}

export function nodeModule<Name extends keyof NodeModules>(name: Name): NodeModules[Name] {
  const process = nodeProcess() as { getBuiltinModule(name: string): NodeModules[Name] } | undefined;
  if (process) return process.getBuiltinModule(`node:${name}`);
  throw new Error('it starts a browser, so it needs Node. In a page, draw on new HeadlessWindow({ gl }) instead.');
}

/** The absolute path for a path from `folder`, or for a `file:` URL. */
export function pathOf(place: string | URL, folder = '.'): string {
  const isUrl = typeof place !== 'string' || place.startsWith('file:');
  return isUrl ? nodeModule('url').fileURLToPath(place) : nodeModule('path').resolve(folder, place);
}

/** A bundled engine cannot know where its package is, so a search starts from the project, the working folder and the program. */
export function searchFolders(root: string): string[] {
  const [fs, process] = [nodeModule('fs'), nodeModule('process')];
  const program = process.argv[1] && fs.existsSync(process.argv[1]) ? fs.realpathSync(process.argv[1]) : root;
  return [root, process.cwd(), nodeModule('path').dirname(program)];
}

/** Loads the first of these packages that is installed. A strict package manager puts it only beside the engine's package. */
export function findPackage(root: string, names: readonly string[]): unknown {
  const module = nodeModule('module');
  const starts = searchFolders(root).map((folder) => nodeModule('path').join(folder, 'index.js'));
  const resolve = (start: string, ...chain: string[]): string[] => {
    try {
      return [chain.reduce((from, name) => module.createRequire(from).resolve(name), start)];
    } catch {
      return [];
    }
  };
  const [path] = starts.flatMap((start) =>
    names.flatMap((name) => [...resolve(start, 'hazel-web/package.json', name), ...resolve(start, name)]),
  );
  return path && module.createRequire(path)(path);
}

/** Loads one of the engine's own dependencies. */
export function loadDependency(root: string, name: string): unknown {
  const library = findPackage(root, [name]);
  if (library) return library;
  throw new Error(`the package ${name}, which comes with hazel-web, was not found from ${root}. Run npm install.`);
}
