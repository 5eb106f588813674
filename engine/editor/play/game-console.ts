import type { Application } from '../../core/application.js';
import type { LogEntry } from '../../core/log.js';
import type { EditorContext } from '../core/editor-context.js';
import type { Message } from '../core/message-log.js';
import { describeError } from '../workspace/project-paths.js';

const LEVELS = { trace: 'info', info: 'info', warn: 'warning', error: 'error' } as const;

/** Brings a game's errors and logs to the editor's console. */
export class GameConsole {
  readonly #context: EditorContext;
  /** The console's lines from the present run. */
  #own = new WeakSet<Message>();
  #isInOnError = false;

  constructor(context: EditorContext) {
    this.#context = context;
  }

  /** Starts the counts anew. */
  reset(): void {
    this.#own = new WeakSet();
  }

  addError(error: unknown): void {
    this.#add('error', [error]);
  }

  /** Reports what nothing on a page has caught, such as an error in a timer. Returns a function that stops this. */
  watchPage(page: Window): () => void {
    const controller = new AbortController();
    const { signal } = controller;
    // An event with no error is the browser's own notice, such as that of a ResizeObserver's loop.
    page.addEventListener('error', ({ error }) => error !== null && this.addError(error), { signal });
    page.addEventListener('unhandledrejection', ({ reason }) => this.addError(reason), { signal });
    return () => controller.abort();
  }

  watchLogs(game: Application): void {
    game.log.output = game.engineLog.output = ({ channel, level, parts }: LogEntry) => {
      if (!this.#isInOnError || channel !== 'engine') this.#add(LEVELS[level], parts);
    };
  }

  /** The game's own `onError` still runs. The default one would log each error again, and only once. */
  watchErrors(game: Application): void {
    const onError = game.onError.bind(game);
    game.onError = (error, layer) => {
      this.addError(error);
      this.#isInOnError = true;
      try {
        onError(error, layer);
      } finally {
        this.#isInOnError = false;
      }
    };
  }

  /** A line that this run has already given is counted where it stands, since errors in hooks come on every frame. */
  #add(level: Message['level'], parts: readonly unknown[]): void {
    const { log, files } = this.#context;
    const text = parts.map((part) => describeError(files.url, readable(part))).join(' ');
    const earlier = log.value.find((each) => each.text === text && each.level === level && this.#own.has(each));
    if (!earlier) {
      log.add(level, text, parts.find((part) => part instanceof Error)?.stack);
      this.#own.add(log.value.at(-1) as Message);
      return;
    }
    const counted = { ...earlier, count: earlier.count + 1 };
    this.#own.add(counted);
    log.value = log.value.map((each) => (each === earlier ? counted : each));
  }
}

/** Plain objects and lists are shown as JSON, where they have one. */
function readable(part: unknown): unknown {
  if (typeof part !== 'object' || part === null || part instanceof Error) return part;
  try {
    const hasOwnText = !Array.isArray(part) && part.toString && part.toString !== Object.prototype.toString;
    return hasOwnText ? part : JSON.stringify(part);
  } catch {
    return `[${part.constructor?.name ?? 'object'}]`;
  }
}
