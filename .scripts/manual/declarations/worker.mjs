import { parentPort } from 'node:worker_threads';
import { emitDeclarations, withFolder } from '../../api-program.mjs';
import { readDeclarations } from './read.mjs';

parentPort.postMessage(withFolder((folder) => readDeclarations(emitDeclarations(folder, { isChecked: false }))));
