import { filesIn } from './install.mjs';

/** The starter's files, which ship as source. */
export const TEMPLATE = 'engine/cli/template';

/** Whether a path from the root is that of a file that the package compiles. */
export const isEngineSource = (file) => /^engine\/.*(?<!\.d)\.ts$/.test(file) && !file.startsWith(TEMPLATE);

export const engineSources = () => filesIn('engine').filter(isEngineSource);
