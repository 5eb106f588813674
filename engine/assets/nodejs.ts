/** Node's `AsyncLocalStorage`. */
export interface AsyncStorage<Value> {
  run<Result>(value: Value, work: () => Result): Result;
  getStore(): Value | undefined;
  disable(): void;
}

/** The parts of Node's `process` that loading from disk, measuring fonts and `monkey` need. */
export interface NodeProcess {
  readonly argv: readonly string[];
  cwd(): string;
  emit(name: string, ...values: unknown[]): boolean;
  getBuiltinModule(name: 'node:async_hooks'): { AsyncLocalStorage: new <Value>() => AsyncStorage<Value> };
  getBuiltinModule(name: 'node:module'): {
    createRequire(this: void, from: string): { (name: string): unknown; resolve(name: string): string };
  };
  getBuiltinModule(name: 'node:vm'): {
    readonly constants: { readonly USE_MAIN_CONTEXT_DEFAULT_LOADER: symbol };
    runInThisContext(this: void, code: string, options: { importModuleDynamically: symbol }): unknown;
  };
  getBuiltinModule(name: 'node:url'): { pathToFileURL(path: string): URL };
  getBuiltinModule(name: 'node:fs/promises'): {
    stat(file: URL): Promise<{ size: number }>;
    readFile(file: URL, options: { signal: AbortSignal }): Promise<Uint8Array>;
  };
}

/**
 * Returns Node's `process`, or undefined in a browser. Node's modules are fetched from it by name at run time, so that
 * no bundler sees an import.
 */
export function nodeProcess(): NodeProcess | undefined {
  const { process } = globalThis as { process?: Partial<NodeProcess> };
  return process?.getBuiltinModule ? (process as NodeProcess) : undefined;
}
