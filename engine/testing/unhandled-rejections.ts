type Report = (reason: unknown) => void;

/** The parts of Node's `process` that this file needs. */
interface NodeProcess {
  emit(name: string, ...values: unknown[]): boolean;
  getBuiltinModule(name: 'node:async_hooks'): {
    AsyncLocalStorage: new () => {
      run<Result>(store: Report, work: () => Result): Result;
      getStore(): Report | undefined;
      disable(): void;
    };
  };
}

/**
 * Runs `work`, and gives `report` the reason of each rejection in it that nobody handles. Neither the process nor a
 * test runner hears of those. A browser cannot tell whose promise it was, so there it takes all of the page's.
 */
export function catchUnhandledRejections<Result>(report: Report, work: () => Promise<Result>): Promise<Result> {
  const { process } = globalThis as { process?: Partial<NodeProcess> };
  return process?.getBuiltinModule ? catchInNode(process as NodeProcess, report, work) : catchInPage(report, work);
}

async function catchInPage<Result>(report: Report, work: () => Promise<Result>): Promise<Result> {
  const listener = (event: PromiseRejectionEvent): void => {
    event.preventDefault();
    report(event.reason);
  };
  addEventListener('unhandledrejection', listener);
  try {
    return await work();
  } finally {
    removeEventListener('unhandledrejection', listener);
  }
}

/** How many calls are under way, and `process.emit` as it was before the first. */
let active = 0;
let originalEmit: NodeProcess['emit'];

/** A listener would not keep the rejection from a test runner's own, so this wraps `process.emit`. */
async function catchInNode<Result>(process: NodeProcess, report: Report, work: () => Promise<Result>): Promise<Result> {
  const storage = new (process.getBuiltinModule('node:async_hooks').AsyncLocalStorage)();
  const emit = process.emit.bind(process);
  if (active++ === 0) originalEmit = Reflect.get(process, 'emit');
  process.emit = (name, ...values) => {
    // Node emits this event in the async context of the promise, which tells whose it is.
    if (name !== 'unhandledRejection' || storage.getStore() !== report) return emit(name, ...values);
    report(values[0]);
    return true;
  };
  try {
    return await storage.run(report, work);
  } finally {
    storage.disable();
    if (--active === 0) process.emit = originalEmit;
  }
}
