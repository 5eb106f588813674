import { parseArgs } from 'node:util';
import { UsageError } from './usage-error.js';

export const HELP = `Usage: npx hazel-web create <folder> [--from <source>]
       npx hazel-web edit [folder] [--port <n>] [--config <file>] [--no-open]

create writes a small game, with a dev server, a test and a build. The folder
may exist, and may be ".", but no file is ever overwritten.

  --from <source>  Where the game takes hazel-web from: a tarball made by
                   "npm pack", a git URL or a checkout. By default, from where
                   this command was installed.

edit opens the scene editor in the browser, on a project's files and classes.
The folder is "." by default.

  --port <n>       The port to listen on. By default each folder has its own.
  --config <file>  The project's config. By default, the folder's
                   hazel-web.config.ts, .js or .mjs.
  --no-open        Only print the editor's URL.

Other options:
  -h, --help       Show this text.
  -v, --version    Show the version.

Examples:
  npx hazel-web create my-game
  npx hazel-web create my-game --from ../hazel-web.tgz
  npx hazel-web create my-game --from git+https://example.com/hazel-web.git
  npx hazel-web edit my-game`;

const OPTIONS = {
  from: { type: 'string' },
  port: { type: 'string' },
  config: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;
const MAX_PORT = 65_535;

export interface EditCommand {
  name: 'edit';
  folder: string;
  port: number | undefined;
  config: string | undefined;
  opensBrowser: boolean;
}

type Command =
  { name: 'help' | 'version' } | { name: 'create'; folder: string; from: string | undefined } | EditCommand;
type Values = Record<string, string | boolean | undefined>;

export function readCommand(args: string[]): Command {
  // Parsing is not strict, because Node's own error messages do not say what to type instead.
  const { values, positionals, tokens } = parseArgs({ args, options: OPTIONS, strict: false, tokens: true });
  const [name, folder, ...extra] = positionals;
  if (values.help || name === 'help' || args.length === 0) return { name: 'help' };
  if (values.version) return { name: 'version' };

  const known = name === 'edit' ? ['port', 'config', 'no-open'] : ['from'];
  for (const token of tokens)
    if (token.kind === 'option' && !known.includes(token.name)) throwUsageError(`there is no option ${token.rawName}.`);
  if (name !== 'create' && name !== 'edit')
    throwUsageError(name ? `there is no command "${name}".` : 'the command is missing.');
  const command = name === 'create' ? readCreate(folder, values) : readEdit(folder, values);
  if (extra.length > 0)
    throwUsageError(`${name} takes one folder, but got ${1 + extra.length}. Quote a name that has spaces.`);
  return command;
}

function readCreate(folder: string | undefined, values: Values): Command {
  const from = textOf(values.from, '--from needs a tarball or a git URL.');
  if (!folder?.trim()) throwUsageError('create needs a folder, such as my-game.');
  return { name: 'create', folder, from };
}

function readEdit(folder: string | undefined, values: Values): Command {
  const portRule = `--port needs a whole number up to ${MAX_PORT}, such as 8100`;
  const port = textOf(values.port, `${portRule}.`);
  if (port && !(/^\d+$/.test(port) && Number(port) <= MAX_PORT)) throwUsageError(`${portRule}, but got "${port}".`);
  const config = textOf(values.config, '--config needs a file, such as hazel-web.config.ts.');
  if (typeof values['no-open'] === 'string') throwUsageError('--no-open takes no value.');
  return {
    name: 'edit',
    folder: folder ?? '.',
    port: port ? Number(port) : undefined,
    config,
    opensBrowser: !values['no-open'],
  };
}

function textOf(value: Values[string], problem: string): string | undefined {
  if (value !== undefined && (typeof value !== 'string' || !value.trim())) throwUsageError(problem);
  return value;
}

function throwUsageError(problem: string): never {
  throw new UsageError(`${problem}\n${HELP.split('\n\n')[0]}\nAdd --help for more.`);
}
