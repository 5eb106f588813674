import { mkdirSync, mkdtempSync, readdirSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { dirname, join } from 'node:path';
import { withServer } from './commands.js';

/** Makes a folder `project` with these files, beside a folder `outside` that holds a secret scene file. */
export function makeProject(scratch, files = {}) {
  const parent = mkdtempSync(join(scratch, 'edit-'));
  const [project, outside] = ['project', 'outside'].map((name) => join(parent, name));
  const put = (path, text) => {
    mkdirSync(dirname(join(project, path)), { recursive: true });
    writeFileSync(join(project, path), text);
  };
  mkdirSync(project);
  for (const [path, text] of Object.entries({ ...files, '../outside/secret.scene.json': 'secret' })) put(path, text);
  return { project, outside, put, namesIn: (folder) => readdirSync(join(project, folder)).sort() };
}

/** The command of the built package in a folder. */
export const editCommandOf = (own) => `node "${join(own, 'dist/engine/cli/main.js')}" edit`;

/** Runs `hazel-web edit` for as long as `use(client)` takes. The client sends paths exactly as they are given. */
export function withEditServer(command, project, use) {
  return withServer(`${command} --no-open`, project, ({ url, output }) => {
    const { origin, port, pathname: base } = new URL(url);
    const send = (path, { method = 'GET', headers = {}, body } = {}) =>
      new Promise((resolve, reject) => {
        const options = { host: '127.0.0.1', port, path: path.startsWith('/') ? path : base + path, method, headers };
        const answer = async (response) =>
          resolve({
            status: response.statusCode,
            headers: response.headers,
            text: (await response.toArray()).join(''),
          });
        request({ ...options, agent: false }, answer)
          .on('error', reject)
          .end(body);
      });
    const put = (path, body, expected) =>
      send(`text?${new URLSearchParams({ path, ...(expected && { expected }) })}`, {
        method: 'PUT',
        headers: { origin },
        body,
      });
    const jsonOf = async (answer) => JSON.parse((await answer).text);
    const changesSince = async (cursor) =>
      (await fetch(`${url}changes?${new URLSearchParams(cursor)}`, { signal: AbortSignal.timeout(30_000) })).json();
    return use({
      url,
      origin,
      base,
      output,
      send,
      put,
      list: () => jsonOf(send('list')),
      read: async (path) => (await jsonOf(send(`text?${new URLSearchParams({ path })}`))).file,
      write: async (...values) => (await jsonOf(put(...values))).version,
      changesSince,
      followChanges: () => follow(changesSince),
    });
  });
}

/** Returns a function that resolves to all the answers up to the next one that passes a test. */
async function follow(changesSince) {
  let last = await changesSince({});
  return async (isWanted) => {
    const answers = [];
    do answers.push((last = await changesSince(last.cursor)));
    while (!isWanted(last));
    return answers;
  };
}
