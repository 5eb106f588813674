import type { Application } from '../../core/application.js';
import { Layer } from '../../core/layer.js';
import type { EngineEvent } from '../../events/event.js';
import { HtmlActionEvent } from '../../events/html-action-event.js';
import { Subscribers } from '../../events/subscribers.js';
import { EditError } from '../model/edit-error.js';
import type { MessageLog } from './message-log.js';

/** Something that the user can ask for, from a menu, a key, a panel or the viewport. */
export interface Command<Value = never> {
  /** What menus and the command palette call it. A command without one is not listed there. */
  readonly label?: string;
  /** Shortcuts, such as "Mod+Shift+Z". Mod is Ctrl, or Cmd on a Mac. The first is the one shown. */
  readonly keys?: readonly string[];
  isEnabled?(): boolean;
  /** For a command that shows as switched on or off. */
  isChecked?(): boolean;
  /** An `EditError` is shown to the user as a warning. Any other error goes to the console. */
  run(value: Value): unknown;
}

/** The editor's commands. A request travels down the layer stack as an event, like all other input, and ends here. */
export class CommandLayer extends Layer {
  readonly commands = new Map<string, Command>();
  /** Gives the name of each request just before it is sent. A command that a listener asks for runs first. */
  readonly requests = new Subscribers<string>();
  readonly #app: Application;
  readonly #log: MessageLog;
  readonly #pending = new Set<Promise<unknown>>();

  constructor(app: Application, log: MessageLog) {
    super({ name: 'Commands' });
    this.#app = app;
    this.#log = log;
  }

  add(commands: Readonly<Record<string, Command>>): void {
    for (const [name, command] of Object.entries(commands)) this.commands.set(name, command);
  }

  /** Asks for a command. Inside one of the engine's callbacks it runs when that batch or phase ends, and else at once. */
  execute(name: string, value?: unknown): void {
    if (!this.commands.has(name)) throw new RangeError(`The editor has no command "${name}".`);
    this.requests.emit(name);
    this.#app.window.send(new HtmlActionEvent(name, value));
  }

  /** Reports the failure of some work, and makes `idle` wait for it. */
  track(work: Promise<unknown>): void {
    const tracked = work.catch((error) => this.#report(error)).finally(() => this.#pending.delete(tracked));
    this.#pending.add(tracked);
  }

  /** Resolves when no command or other tracked work is in progress. */
  async idle(): Promise<void> {
    while (this.#pending.size > 0) await Promise.all(this.#pending);
  }

  override onEvent(event: EngineEvent): void {
    if (!(event instanceof HtmlActionEvent)) return;
    const command = this.commands.get(event.action);
    if (!command) return;
    event.handled = true;
    try {
      const result = command.isEnabled?.() === false ? undefined : command.run(event.value as never);
      if (result instanceof Promise) this.track(result);
    } catch (error) {
      this.#report(error);
    }
  }

  #report(error: unknown): void {
    if (error instanceof EditError) this.#log.add('warning', error.message);
    else this.#log.addError(error);
  }
}
