import { checkChoice } from '../checks/checks.js';

/** The levels, from the most verbose to the least. */
export type LogLevel = 'trace' | 'info' | 'warn' | 'error' | 'off';

/** One message on its way to the output. */
export interface LogEntry {
  readonly channel: 'engine' | 'app';
  readonly level: Exclude<LogLevel, 'off'>;
  readonly parts: readonly unknown[];
}

const LEVELS: readonly LogLevel[] = ['trace', 'info', 'warn', 'error', 'off'];

/** One channel of messages. Each Application has two: `app.log` and `app.engineLog`. */
export class Log {
  /** Where messages go: the console, unless you replace it. */
  output: (entry: LogEntry) => void = ({ channel, level, parts }) => {
    console[level === 'trace' ? 'log' : level](`[${channel}]`, ...parts);
  };

  readonly #channel: LogEntry['channel'];
  #level: LogLevel = 'info';

  constructor(channel: LogEntry['channel']) {
    this.#channel = channel;
  }

  /** Messages below this level are dropped. At `'trace'` the engine's channel shows every event and who handled it. */
  get level(): LogLevel {
    return this.#level;
  }

  set level(level: LogLevel) {
    this.#level = checkChoice('log.level', level, LEVELS);
  }

  /** Sends a message at the level `trace`. */
  trace(...parts: unknown[]): void {
    this.#write('trace', parts);
  }

  /** Sends a message at the level `info`. */
  info(...parts: unknown[]): void {
    this.#write('info', parts);
  }

  /** Sends a message at the level `warn`. */
  warn(...parts: unknown[]): void {
    this.#write('warn', parts);
  }

  /** Sends a message at the level `error`. */
  error(...parts: unknown[]): void {
    this.#write('error', parts);
  }

  #write(level: LogEntry['level'], parts: unknown[]): void {
    if (LEVELS.indexOf(level) >= LEVELS.indexOf(this.#level)) this.output({ channel: this.#channel, level, parts });
  }
}
