import type { Controller, GUI } from 'lil-gui';
import { messageOf } from '../diagnostics/common/describe.js';
import type { ValuePath } from '../diagnostics/replay/edit-types.js';
import type { Json } from '../schema/json.js';
import type { Property } from '../schema/property-types.js';
import { element, setText } from './dom.js';
import type { Section } from './section.js';
import type { Subject } from './subject.js';

export const UNSET = 'unset';

/** A property of a subject, or a part of one. */
export interface Field {
  readonly subject: Subject;
  readonly key: string;
  readonly path: ValuePath;
  readonly property: Property;
  readonly label: string;
  /** What a screen reader calls the control, such as "shadow.x". */
  readonly name: string;
  readonly description?: string;
  readonly isOptional?: boolean;
  readonly isReadOnly?: boolean;
  /** Whether the field is the value of the switch or the choice above it. */
  readonly isInner?: boolean;
  readonly isIndented?: boolean;
}

/** Shows any field. Fields hold other fields, so one side cannot import the other. */
export type ShowField = (section: Section, field: Field) => void;

/** Null stands for an unset value. */
export const readField = ({ subject, key, path }: Field): Json => subject.read(key).at(path) ?? null;

export const writeField = ({ subject, key, path }: Field, value: Json): void => subject.write(key, path, value);

/** @internal One control of a field, with a line below it for an error. */
export class FieldRow {
  readonly controller: Controller;
  readonly #problem = element('p', 'hz-note hz-problem');
  #writeError = '';
  /** The value from before the keystrokes that have been applied so far. */
  #beforeTyping: { value: Json } | undefined;

  constructor(
    private readonly section: Section,
    private readonly field: Field,
    add: (gui: GUI) => Controller,
  ) {
    this.controller = section
      .addController(add)
      .name(field.label)
      .disable(field.isReadOnly ?? false);
    const { domElement } = this.controller;
    domElement.classList.add('hz-property');
    domElement.classList.toggle('hz-inner', field.isIndented ?? false);
    domElement.title = [field.name, field.description].filter(Boolean).join(': ');
    domElement.addEventListener('focusout', () => (this.#beforeTyping = undefined));
    for (const input of domElement.querySelectorAll('input, select')) this.adopt(input);
    this.#problem.role = 'alert';
    section.append(this.#problem);
  }

  /** Names an input of this row, and disables it if the field is read-only. */
  adopt(input: Element, suffix = ''): void {
    input.removeAttribute('aria-labelledby');
    input.ariaLabel = this.field.name + suffix;
    input.toggleAttribute('disabled', this.field.isReadOnly ?? false);
  }

  /** Shows the field's value a few times each second, except while the user types in the row. */
  follow(show: (value: Json) => void): void {
    this.section.onUpdate(() => {
      if (this.controller.domElement.querySelector('[type=text]:focus, [type=number]:focus, textarea:focus')) return;
      try {
        show(readField(this.field));
        setText(this.#problem, this.#writeError);
      } catch (error) {
        setText(this.#problem, this.#writeError || messageOf(error));
      }
    });
  }

  /** Writes what `valueOf` gives, or shows why that failed. Returns whether it was written. */
  write(valueOf: () => Json): boolean {
    this.#writeError = '';
    try {
      writeField(this.field, valueOf());
    } catch (error) {
      this.#writeError = messageOf(error);
    }
    setText(this.#problem, this.#writeError);
    this.section.app.requestFrame();
    return this.#writeError === '';
  }

  /** Writes the value of a text that is being typed. A bad one takes back the keystrokes before it, as "5" of "500". */
  writeTyped(valueOf: () => Json): void {
    const before = this.#beforeTyping;
    const present = before ?? this.#tryRead();
    if (this.write(valueOf)) this.#beforeTyping = present;
    else if (before) {
      this.#beforeTyping = undefined;
      this.section.guard(() => writeField(this.field, before.value));
    }
  }

  #tryRead(): { value: Json } | undefined {
    this.field.subject.forget();
    try {
      return { value: readField(this.field) };
    } catch {
      return undefined; // The present value does not fit the schema, so it could not be written back.
    }
  }
}
