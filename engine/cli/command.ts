import { parseArgs } from 'node:util';
import { HELP } from './help.js';
import { UsageError } from './usage-error.js';

const OPTIONS = {
  from: { type: 'string' },
  port: { type: 'string' },
  config: { type: 'string' },
  project: { type: 'string' },
  frame: { type: 'string' },
  picture: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;
const OPTIONS_BY_COMMAND = new Map([
  ['create', ['from']],
  ['edit', ['port', 'config', 'no-open']],
  ['replay', ['project', 'config', 'frame', 'picture', 'no-verify']],
]);
const CONFIG_RULE = '--config needs a file, such as hazel-web.config.ts.';
const MAX_PORT = 65_535;

export interface EditCommand {
  name: 'edit';
  folder: string;
  port: number | undefined;
  config: string | undefined;
  opensBrowser: boolean;
}

export interface ReplayCommand {
  name: 'replay';
  file: string;
  folder: string;
  config: string | undefined;
  frame: number | undefined;
  picture: string | undefined;
  verify: boolean;
}

type Command =
  | { name: 'help' | 'version' }
  | { name: 'create'; folder: string; from: string | undefined }
  | EditCommand
  | ReplayCommand;
type Values = Record<string, string | boolean | undefined>;

export function readCommand(args: string[]): Command {
  // Parsing is not strict, because Node's own error messages do not say what to type instead.
  const { values, positionals, tokens } = parseArgs({ args, options: OPTIONS, strict: false, tokens: true });
  const [name, path, ...extra] = positionals;
  if (values.help || name === 'help' || args.length === 0) return { name: 'help' };
  if (values.version) return { name: 'version' };

  const known = OPTIONS_BY_COMMAND.get(name);
  if (name && !known) throwUsageError(`there is no command "${name}".`);
  for (const token of tokens)
    if (token.kind === 'option' && !known?.includes(token.name))
      throwUsageError(`there is no option ${token.rawName}.`);
  if (!name) throwUsageError('the command is missing.');
  const command = (name === 'create' ? readCreate : name === 'edit' ? readEdit : readReplay)(path, values);
  const kind = name === 'replay' ? 'file' : 'folder';
  if (extra.length > 0)
    throwUsageError(`${name} takes one ${kind}, but got ${1 + extra.length}. Quote a name that has spaces.`);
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
  const config = textOf(values.config, CONFIG_RULE);
  if (typeof values['no-open'] === 'string') throwUsageError('--no-open takes no value.');
  return {
    name: 'edit',
    folder: folder ?? '.',
    port: port ? Number(port) : undefined,
    config,
    opensBrowser: !values['no-open'],
  };
}

function readReplay(file: string | undefined, values: Values): Command {
  const frameRule = '--frame needs a whole number from 1, such as 120';
  const frame = textOf(values.frame, `${frameRule}.`);
  if (frame && !(/^\d+$/.test(frame) && Number(frame) > 0)) throwUsageError(`${frameRule}, but got "${frame}".`);
  // The extension keeps a forgotten value, as in "--picture bug.json", from overwriting a recording.
  const pictureRule = '--picture needs a file whose name ends in .png';
  const picture = textOf(values.picture, `${pictureRule}.`);
  if (picture && !/\.png$/i.test(picture)) throwUsageError(`${pictureRule}, but got "${picture}".`);
  const folder = textOf(values.project, '--project needs a folder, such as my-game.') ?? '.';
  const config = textOf(values.config, CONFIG_RULE);
  if (typeof values['no-verify'] === 'string') throwUsageError('--no-verify takes no value.');
  if (!file?.trim()) throwUsageError('replay needs the file of a recording, such as bug.json.');
  const verify = !values['no-verify'];
  return { name: 'replay', file, folder, config, frame: frame ? Number(frame) : undefined, picture, verify };
}

function textOf(value: Values[string], problem: string): string | undefined {
  if (value !== undefined && (typeof value !== 'string' || !value.trim())) throwUsageError(problem);
  return value;
}

function throwUsageError(problem: string): never {
  throw new UsageError(`${problem}\n${HELP.split('\n\n')[0]}\nAdd --help for more.`);
}
