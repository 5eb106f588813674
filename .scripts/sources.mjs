import { filesIn } from './install.mjs';

/** The starter's files, which ship as source. */
export const TEMPLATE = 'engine/cli/template';

const isTypeScript = (file) => /(?<!\.d)\.ts$/.test(file);

/**
 * Whether a path from the root is that of a file whose members the build renames. The editor and the command are left
 * as they are written, because no game bundles them, and their members meet those of libraries and of Node.
 */
export const isEngineSource = (file) => /^engine\/(?!editor\/|cli\/)/.test(file) && isTypeScript(file);

export const engineSources = () => filesIn('engine').filter(isEngineSource);

export const commandSources = () =>
  filesIn('engine/cli').filter((file) => isTypeScript(file) && !file.startsWith(TEMPLATE));
