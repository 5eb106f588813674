const NO_TEXT = /^(button|checkbox|color|file|radio|range|reset|submit)$/;

export type TextField = HTMLInputElement | HTMLTextAreaElement;

export function isTextField(target: EventTarget | null): target is TextField {
  return target instanceof HTMLTextAreaElement || (target instanceof HTMLInputElement && !NO_TEXT.test(target.type));
}

/** Knows whether the focused field holds typing that has not reached the scene. */
export class PendingTyping {
  #start: { readonly field: TextField; readonly value: string } | undefined;

  constructor(root: HTMLElement, signal: AbortSignal) {
    const listen = (type: string, listener: (event: Event) => void): void =>
      root.addEventListener(type, listener, { capture: true, signal });
    listen('beforeinput', ({ target }) => {
      if (isTextField(target) && this.#start?.field !== target) this.#start = { field: target, value: target.value };
    });
    listen('change', () => this.forget());
    listen('focusout', () => this.forget());
    listen('keydown', (event) => {
      const { key, target } = event as KeyboardEvent;
      if (key === 'Escape' || (key === 'Enter' && target instanceof HTMLInputElement)) this.forget();
    });
  }

  /** Whether the user has typed since the field last committed, even if all of that has been undone. */
  get hasTyped(): boolean {
    return this.#start !== undefined;
  }

  get isChanged(): boolean {
    return this.#start !== undefined && this.#start.field.value !== this.#start.value;
  }

  forget(): void {
    this.#start = undefined;
  }

  /** Makes the field commit, as it does when the focus leaves. The focus and the caret then come back. */
  commit(): void {
    const field = this.#start?.field;
    if (!field) return;
    const { selectionStart, selectionEnd, ownerDocument: page } = field;
    field.blur();
    if (page.activeElement !== page.body) return;
    field.focus();
    if (selectionStart !== null) field.setSelectionRange(selectionStart, selectionEnd);
  }
}
