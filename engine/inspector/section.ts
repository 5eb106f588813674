import type { Controller, GUI } from 'lil-gui';
import { describe } from '../checks/checks.js';
import type { Application } from '../core/application.js';
import { messageOf } from '../diagnostics/common/describe.js';
import { assign } from '../diagnostics/replay/edit-members.js';
import { element, setText } from './dom.js';
import type { InspectorPanel } from './inspector-panel.js';
import { throttleChanges } from './throttle.js';

/** One folder of the panel. An error that one of its controls throws is shown in the folder, and not rethrown. */
export class Section implements InspectorPanel {
  readonly #problem = element('p', 'hz-note hz-problem');
  readonly #updates: (() => void)[] = [];
  readonly #sections = new Set<Section>();

  /** @internal Keeps lil-gui's types out of the published ones. */
  constructor(
    private readonly gui: GUI,
    readonly app: Application,
  ) {
    this.#problem.role = 'alert';
    gui.$children.append(this.#problem);
  }

  /** A folder. With an empty title it only groups its controls. */
  section(title: string, isOpen = true): Section {
    const folder = this.gui.addFolder('').open(isOpen);
    setText(folder.$title, title);
    if (title) Object.assign(folder.domElement, { role: 'group', ariaLabel: title });
    else folder.domElement.classList.add('hz-untitled');
    const section = new Section(folder, this.app);
    this.#sections.add(section);
    return section;
  }

  /** Controls that are built again whenever `keyOf` gives another value. */
  dynamic<Key>(keyOf: () => Key, build: (section: Section, key: Key) => void): void {
    const holder = this.section('');
    let built: { key: Key; section: Section } | undefined;
    holder.onUpdate(() => {
      setText(holder.#problem, '');
      const key = keyOf();
      if (built && Object.is(built.key, key)) return;
      if (built) holder.remove(built.section);
      const section = holder.section('');
      built = { key, section };
      section.guard(() => build(section, key));
    });
  }

  /** @internal Adds a control that is wired by its caller. */
  addController<Made extends Controller>(add: (gui: GUI) => Made): Made {
    return add(this.gui);
  }

  remove(section: Section): void {
    if (this.#sections.delete(section)) section.gui.destroy();
  }

  append(...elements: HTMLElement[]): void {
    this.gui.$children.append(...elements);
  }

  /** Calls back a few times each second, while the folder is open. */
  onUpdate(update: () => void): void {
    this.#updates.push(update);
  }

  update(): void {
    if (this.gui._closed) return;
    for (const update of this.#updates) this.guard(update);
    for (const section of this.#sections) section.update();
  }

  guard(call: () => void): void {
    try {
      call();
    } catch (error) {
      this.showError(error);
    }
  }

  showError(error: unknown): void {
    setText(this.#problem, messageOf(error));
  }

  /** Makes a change that the user asked for. */
  act(change: () => void): void {
    setText(this.#problem, '');
    this.guard(change);
    this.app.requestFrame();
  }

  number(owner: object, key: string, min?: number, max?: number, step?: number): void {
    this.#bind(owner, key, 'number', (box) => this.gui.add(box, 'value', min, max, step).decimals(decimalsFor(step)));
  }

  checkbox(owner: object, key: string): void {
    this.#bind(owner, key, 'boolean', (box) => this.gui.add(box, 'value'));
  }

  text(owner: object, key: string): void {
    this.#bind(owner, key, 'string', (box) => this.gui.add(box, 'value'));
  }

  color(owner: object, key: string): void {
    this.#bind(owner, key, 'number', (box) => this.gui.addColor(box, 'value'));
  }

  choice(owner: object, key: string, choices: readonly (string | number)[]): void {
    this.#bind(owner, key, undefined, (box) => this.gui.add(box, 'value', [...choices]));
  }

  button(label: string, onClick: () => void): void {
    this.gui.add({ value: () => this.act(onClick) }, 'value').name(label);
  }

  readout(label: string, read: () => unknown): void {
    const box = { value: '' };
    const controller = this.gui.add(box, 'value').name(label).disable();
    const update = (): void => {
      const value = read();
      box.value =
        typeof value === 'number'
          ? String(Number(value.toFixed(3)))
          : typeof value === 'object'
            ? JSON.stringify(value)
            : String(value as string);
      controller.updateDisplay();
    };
    this.guard(update);
    this.onUpdate(update);
  }

  machine(label: string, machine: { readonly state: string }): void {
    this.readout(label, () => machine.state);
  }

  #bind(owner: object, key: string, type: string | undefined, add: (box: { value: never }) => Controller): void {
    const value: unknown = Reflect.get(owner, key);
    if (type && typeof value !== type)
      throw new TypeError(`onInspect: "${key}" must be a ${type}, but is ${describe(value)}.`);
    const box = { value: value as never };
    const controller = add(box).name(key);
    const throttle = throttleChanges(controller, (changed) =>
      this.act(() => {
        assign(owner, key, changed);
      }),
    );
    this.onUpdate(() => {
      const now = Reflect.get(owner, key) as never;
      // A field that is being typed in keeps its text.
      const isInUse = throttle.isWaiting || controller.domElement.querySelector('input:not([type=checkbox]):focus');
      if (now === box.value || isInUse) return;
      box.value = now;
      controller.updateDisplay();
    });
  }
}

function decimalsFor(step: number | undefined): number {
  return step === undefined ? 3 : (String(step).split('.')[1]?.length ?? 0);
}
