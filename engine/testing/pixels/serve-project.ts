import type { GameBundle } from './bundle-game.js';
import { type HttpRequest, type HttpResponse, nodeModule } from './node-apis.js';

const PAGE = '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">';
/** The types that a browser insists on. It tells the others from their bytes. */
const CONTENT_TYPES: Readonly<Record<string, string>> = {
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

/** A server on loopback that lasts for one picture. */
export interface ProjectServer {
  readonly origin: string;
  /** The paths that were asked for and not served. */
  readonly missing: ReadonlySet<string>;
  close(): void;
}

/** Serves an empty page, the bundle, and the files in `root` or else in `root/public`. */
export async function serveProject(root: string, bundle: GameBundle): Promise<ProjectServer> {
  const missing = new Set<string>();
  let host = '';
  const answer = (request: HttpRequest, response: HttpResponse): void => {
    // A page from elsewhere can reach loopback under a name of its own.
    if (request.headers.host !== host) return response.writeHead(403).end();
    const path = request.url.replace(/\?.*/s, '');
    if (path === '/') return response.writeHead(200, { 'Content-Type': 'text/html' }).end(PAGE);
    const body = findFile(root, bundle, path);
    if (!body) missing.add(path);
    const type = CONTENT_TYPES[nodeModule('path').extname(path).toLowerCase()] ?? 'application/octet-stream';
    response.writeHead(body ? 200 : 404, { 'Content-Type': type }).end(body);
  };
  const server = nodeModule('http').createServer(answer);
  await new Promise<void>((resolve, reject) => server.once('error', reject).listen(0, '127.0.0.1', resolve));
  host = `127.0.0.1:${server.address().port}`;
  const close = (): void => {
    server.close();
    server.closeAllConnections();
  };
  return { origin: `http://${host}`, missing, close };
}

function findFile(root: string, bundle: GameBundle, urlPath: string): Uint8Array | undefined {
  try {
    const path = decodeURIComponent(urlPath);
    return bundle.get(path) ?? readWithin(root, path) ?? readWithin(nodeModule('path').join(root, 'public'), path);
  } catch {
    return undefined; // The URL is malformed, or the file cannot be read.
  }
}

/** Reads a file, unless its path or a link on the way leads to a dot-file or out of the folder. */
function readWithin(folder: string, urlPath: string): Uint8Array | undefined {
  const [fs, path] = [nodeModule('fs'), nodeModule('path')];
  const isPlain = (names: string): boolean => !/(^|[\\/])\./.test(names);
  const file = path.join(folder, urlPath);
  if (!isPlain(urlPath) || !fs.existsSync(file) || !fs.statSync(file, { throwIfNoEntry: false })?.isFile())
    return undefined;
  const realPath = path.relative(fs.realpathSync(folder), fs.realpathSync(file));
  return isPlain(realPath) && !path.isAbsolute(realPath) ? fs.readFileSync(file) : undefined;
}
