import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { basename, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { checkedUrlOf, checkReferer, GUARD_HEADERS, hasToken } from './access.js';
import { ChangeFeed } from './change-feed.js';
import { HttpError } from './http-error.js';
import type { Identity } from './identity.js';
import { listFiles, MAX_ENTRIES } from './list-files.js';
import { pageHtml } from './page-html.js';
import type { ProjectBuild } from './project-code.js';
import { locate } from './project-paths.js';
import type { Changes } from './protocol.js';
import { sendBuiltFile, sendJson, sendProjectFile } from './responses.js';
import { checkSize, readStoredFile, writeSceneFile } from './stored-files.js';

const LIST_WARNING = `The project has more than ${MAX_ENTRIES} files and folders, so the deepest are not listed. Edit a smaller folder.`;

/** Answers the editor's page. Every path starts with the token, except those of a game's URLs that start with `/`. */
export class EditorSite {
  /** The path of the page's URL. */
  readonly base: string;
  /** Leads to the page once. The browser is started with this, because other users can read a command line. */
  ticket: string | undefined = randomUUID();
  engineScripts: ReadonlyMap<string, Uint8Array> = new Map();
  code: ProjectBuild = { state: { version: '' }, files: new Map() };
  readonly changes = new ChangeFeed();
  readonly #root: string;
  readonly #identity: Identity;

  constructor(root: string, identity: Identity) {
    this.#root = root;
    this.#identity = identity;
    this.base = `/${identity.token}/`;
  }

  async answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    for (const [name, value] of Object.entries(GUARD_HEADERS)) response.setHeader(name, value);
    try {
      await this.#route(checkedUrlOf(request), request, response);
    } catch (error) {
      if (response.headersSent) return void response.destroy();
      const status = error instanceof HttpError ? error.status : error instanceof URIError ? 400 : 500;
      response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' }).end((error as Error).message);
    }
  }

  async #route(url: URL, request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [root, { token }] = [this.#root, this.#identity];
    if (this.ticket && hasToken(url, this.ticket)) {
      this.ticket = undefined;
      return this.#redirectToPage(response);
    }
    const isGameUrl = !hasToken(url, token);
    if (isGameUrl) checkReferer(request, url, token);
    const [, , route, ...rest] = url.pathname.split('/');
    const path = decodeURIComponent(isGameUrl ? url.pathname.slice(1) : rest.join('/'));
    const storedPath = url.searchParams.get('path') ?? '';

    if (request.method === 'PUT' && !isGameUrl && route === 'text') {
      const expected = url.searchParams.get('expected') ?? undefined;
      return sendJson(response, {
        version: writeSceneFile(root, storedPath, await bodyOf(request, storedPath), expected),
      });
    }
    if (request.method !== 'GET' && request.method !== 'HEAD') throw new HttpError(405, 'The method is not allowed.');
    if (isGameUrl)
      return sendProjectFile(response, root, existsSync(locate(root, `public/${path}`)) ? `public/${path}` : path);
    if (route === undefined) return this.#redirectToPage(response);
    if (route === '') return this.#sendPage(response);
    if (route === 'files') return sendProjectFile(response, root, path);
    if (route === 'engine') return sendBuiltFile(response, this.engineScripts, path);
    if (route === 'code') return sendBuiltFile(response, this.code.files, path);
    if (route === 'list') return sendJson(response, listFiles(root).paths);
    if (route === 'text') return sendJson(response, { file: readStoredFile(root, storedPath) });
    if (route === 'changes') return this.#sendChanges(url, response);
    throw new HttpError(404, 'There is no such page.');
  }

  #redirectToPage(response: ServerResponse): void {
    response.writeHead(303, { Location: this.base }).end();
  }

  #sendPage(response: ServerResponse): void {
    const root = this.#root;
    const settings = {
      id: this.#identity.id,
      code: this.code.state,
      cursor: this.changes.cursor,
      warnings: listFiles(root).isComplete ? [] : [LIST_WARNING],
    };
    const html = pageHtml(basename(root), this.base, existsSync(join(root, 'public')) ? 'public/' : '', settings);
    response.writeHead(200, { 'Content-Type': 'text/html; charset=utf-8' }).end(html);
  }

  async #sendChanges({ searchParams }: URL, response: ServerResponse): Promise<void> {
    const seen = { run: searchParams.get('run') ?? '', count: Number(searchParams.get('count')) };
    const paths = await this.changes.pathsSince(seen, response);
    sendJson(response, { cursor: this.changes.cursor, paths, code: this.code.state } satisfies Changes);
  }
}

/** Rejects if the connection breaks before the whole body has come. */
async function bodyOf(request: IncomingMessage, path: string): Promise<Uint8Array> {
  // Node never reads more than the declared length.
  if (!request.headers['content-length']) throw new HttpError(411, 'The request must state its length.');
  checkSize(path, Number(request.headers['content-length']));
  return buffer(request);
}
