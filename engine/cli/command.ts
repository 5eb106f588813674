import { parseArgs } from 'node:util';
import { UsageError } from './usage-error.js';

export const HELP = `Usage: npx hazel-web create <folder> [--from <source>]

Writes a small game, with a dev server, a test and a build. The folder may
exist, and may be ".", but no file is ever overwritten.

Options:
  --from <source>  Where the game takes hazel-web from: a tarball made by
                   "npm pack", a git URL or a checkout. By default, from where
                   this command was installed.
  -h, --help       Show this text.
  -v, --version    Show the version.

Examples:
  npx hazel-web create my-game
  npx hazel-web create my-game --from ../hazel-web.tgz
  npx hazel-web create my-game --from git+https://example.com/hazel-web.git`;

const OPTIONS = {
  from: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

type Command = { name: 'help' | 'version' } | { name: 'create'; folder: string; from: string | undefined };

export function readCommand(args: string[]): Command {
  // Parsing is not strict, because Node's own error messages do not say what to type instead.
  const { values, positionals, tokens } = parseArgs({ args, options: OPTIONS, strict: false, tokens: true });
  const [name, folder, ...extra] = positionals;
  if (values.help || name === 'help' || args.length === 0) return { name: 'help' };
  if (values.version) return { name: 'version' };

  for (const token of tokens)
    if (token.kind === 'option' && token.name !== 'from') throwUsageError(`there is no option ${token.rawName}.`);
  if (name !== 'create') throwUsageError(name ? `there is no command "${name}".` : 'the command is missing.');
  const { from } = values;
  if (from !== undefined && (typeof from !== 'string' || !from.trim()))
    throwUsageError('--from needs a tarball or a git URL.');
  if (!folder?.trim()) throwUsageError('create needs a folder, such as my-game.');
  if (extra.length > 0)
    throwUsageError(`create takes one folder, but got ${1 + extra.length}. Quote a name that has spaces.`);
  return { name, folder, from };
}

function throwUsageError(problem: string): never {
  throw new UsageError(`${problem}\n${HELP.split('\n')[0]}\nAdd --help for more.`);
}
