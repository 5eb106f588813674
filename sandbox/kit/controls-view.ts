import { element } from './element.js';

/** One HTML control, as plain data. No two in a list have the same label. */
export type Control = { label: string } & (
  | { kind: 'button'; enabled: boolean; onClick(): void }
  | { kind: 'checkbox'; checked: boolean; onChange(checked: boolean): void }
  | { kind: 'number'; value: number; onChange(value: number): void }
  | { kind: 'output'; text: string }
  | { kind: 'row'; controls: Control[] }
);

type Send = (action: string, value?: boolean | number) => void;

/** Keeps the children of an element in step with a list of controls. An element lasts as long as its control does. */
export class ControlsView {
  private readonly shown = new Map<string, { root: HTMLElement; row?: ControlsView }>();

  constructor(
    private readonly parent: HTMLElement,
    private readonly send: Send,
  ) {}

  show(controls: Control[]): void {
    for (const [label, { root }] of this.shown) {
      if (controls.some((control) => control.label === label)) continue;
      root.remove();
      this.shown.delete(label);
    }
    let next: HTMLElement | null = null;
    for (const control of controls.toReversed()) {
      const entry = this.shown.get(control.label) ?? this.create(control);
      this.shown.set(control.label, entry);
      // Moving an element would take focus from it.
      if (!entry.root.parentNode || entry.root.nextSibling !== next) this.parent.insertBefore(entry.root, next);
      if (control.kind === 'row') entry.row?.show(control.controls);
      else update(entry.root, control);
      next = entry.root;
    }
  }

  private create({ kind, label }: Control): { root: HTMLElement; row?: ControlsView } {
    if (kind === 'button') return { root: element('button', { onclick: () => this.send(label) }, label) };
    if (kind === 'output') return { root: element('output', { ariaLabel: label }) };
    if (kind === 'row') {
      const root = element('div', { className: 'row', role: 'group', ariaLabel: label }, element('strong', {}, label));
      return { root, row: new ControlsView(root, (action, value) => this.send(`${label}/${action}`, value)) };
    }
    const input = element('input', { type: kind });
    input.oninput = () => this.send(label, kind === 'number' ? input.valueAsNumber || 0 : input.checked);
    return { root: kind === 'number' ? element('label', {}, label, input) : element('label', {}, input, label) };
  }
}

function update(root: HTMLElement, control: Control): void {
  const input = root.querySelector('input');
  if (control.kind === 'button') root.toggleAttribute('disabled', !control.enabled);
  else if (control.kind === 'output' && root.textContent !== control.text) root.textContent = control.text;
  else if (control.kind === 'checkbox' && input) input.checked = control.checked;
  else if (control.kind === 'number' && input) {
    // A field with focus may hold half a number, such as a minus sign, which counts as 0.
    const shown = input.matches(':focus') ? input.valueAsNumber || 0 : input.valueAsNumber;
    if (shown !== control.value) input.valueAsNumber = control.value;
  }
}
