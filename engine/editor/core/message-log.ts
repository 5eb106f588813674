import { Observable } from './observable.js';

/** The oldest messages are dropped beyond this many. */
const MAX_MESSAGES = 500;

export interface Message {
  readonly level: 'info' | 'warning' | 'error';
  readonly text: string;
  /** A stack trace or a compiler's output. */
  readonly detail?: string;
  /** How many times in a row it has come. */
  readonly count: number;
}

/** What the console shows, oldest first. */
export class MessageLog extends Observable<readonly Message[]> {
  constructor() {
    super([]);
  }

  add(level: Message['level'], text: string, detail?: string): void {
    const last = this.value.at(-1);
    const isRepeat = last?.level === level && last.text === text;
    const kept = isRepeat ? this.value.slice(0, -1) : this.value.slice(1 - MAX_MESSAGES);
    this.value = [...kept, { level, text, detail, count: isRepeat ? last.count + 1 : 1 }];
  }

  addError(error: unknown): void {
    if (error instanceof Error) this.add('error', error.message, error.stack);
    else this.add('error', String(error));
  }
}
