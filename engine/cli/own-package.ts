import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

interface Manifest {
  version: string;
  engines: Record<string, string>;
  exports: Record<string, string | { default: string }>;
  dependencies: Record<string, string>;
  devDependencies: Record<string, string>;
}

/** The root of this copy of the package. This file runs from its dist/engine/cli. */
export function ownFolder(): string {
  return resolve(fileURLToPath(import.meta.url), '../../../..');
}

export function ownManifest(): Manifest {
  return JSON.parse(readFileSync(resolve(ownFolder(), 'package.json'), 'utf8')) as Manifest;
}
