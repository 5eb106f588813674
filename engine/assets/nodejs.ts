/** Node's `AsyncLocalStorage`. */
export interface AsyncStorage<Value> {
  run<Result>(value: Value, work: () => Result): Result;
  getStore(): Value | undefined;
  disable(): void;
}

/** The little of Node that loading from disk and the monkey need. */
export interface NodeProcess {
  cwd(): string;
  emit(name: string, ...values: unknown[]): boolean;
  getBuiltinModule(name: 'node:async_hooks'): { AsyncLocalStorage: new <Value>() => AsyncStorage<Value> };
  getBuiltinModule(name: 'node:url'): { pathToFileURL(path: string): URL };
  getBuiltinModule(name: 'node:fs/promises'): {
    stat(file: URL): Promise<{ size: number }>;
    readFile(file: URL, options: { signal: AbortSignal }): Promise<Uint8Array>;
  };
}

/** Undefined in a browser. Node's modules are asked for by name at run time, so that no bundler sees an import. */
export function nodeProcess(): NodeProcess | undefined {
  const { process } = globalThis as { process?: Partial<NodeProcess> };
  return process?.getBuiltinModule ? (process as NodeProcess) : undefined;
}
