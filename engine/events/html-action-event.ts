import { checkInteger, describe } from '../checks/checks.js';
import { EngineEvent, EventCategory } from './event.js';

/** The user operated a control of an `HtmlLayer`. It is an event so that it follows the stack's rules, and is recorded. */
export class HtmlActionEvent extends EngineEvent {
  constructor(
    /** The control's `data-action`, or the name that was given to `HtmlLayer.send`. */
    readonly action: string,
    /** What the control holds, as data that JSON can keep. */
    readonly value?: unknown,
    /** The place of the control's layer among the stack's `HtmlLayer`s, from 0 at the bottom. */
    readonly panelIndex = 0,
  ) {
    super();
  }

  /** @internal */
  override _check(call: string): void {
    if (typeof this.action !== 'string')
      throw new TypeError(`${call}: an action must be a string, but got ${describe(this.action)}.`);
    checkInteger(`${call}: an action's panelIndex`, this.panelIndex, 0);
  }

  override get type(): 'HtmlAction' {
    return 'HtmlAction';
  }

  override get categories(): number {
    return EventCategory.Input;
  }
}
