import type { NumberController } from 'lil-gui';
import type { Json } from '../schema/json.js';
import {
  faultOf,
  formatNumber,
  fromShown,
  fromTyped,
  type NumberProperty,
  sliderOf,
  stepOf,
} from '../schema/shown-numbers.js';
import { element } from './dom.js';
import { type Field, FieldRow, UNSET } from './field-row.js';
import type { Section } from './section.js';
import { type Throttle, throttleChanges } from './throttle.js';

/** A text box that can also be dragged, with a slider if the property has one. An angle is in degrees. */
export function showNumber(section: Section, field: Field, property: NumberProperty): void {
  const box: { value: number | '' } = { value: 0 };
  const row = new FieldRow(section, field, (gui) => gui.add(box, 'value').step(stepOf(property)));
  const { $input: input, $widget: widget, domElement } = row.controller as NumberController;
  const throttle = throttleChanges(row.controller, (shown: number) =>
    row.write(() => toJson(fromShown(property, shown))),
  );
  const slider = addSlider(row, property, throttle);
  if (property.isAngle) widget.append(element('span', 'hz-unit', '°'));
  if (field.isOptional) input.placeholder = UNSET;

  const parse = (): Json => {
    const text = input.value.replace('°', '').trim();
    if (text === '' && field.isOptional) return null;
    // The schema explains what is wrong with text that is no number.
    if (text === '' || Number.isNaN(Number(text))) return text;
    const value = fromTyped(property, Number(text));
    const fault = property.isAngle && faultOf(property, value);
    if (fault) throw new RangeError(fault);
    return toJson(value);
  };
  const isNumber = (): boolean => input.value.trim() !== '' && !Number.isNaN(Number(input.value));
  // lil-gui would round typed text to the step, and read "12abc" as 12, so it does not get this event.
  const onInput = (event: Event): void => {
    if (event.target !== input) return;
    event.stopPropagation();
    if (!isNumber()) return;
    box.value = Number(input.value);
    row.writeTyped(parse);
  };
  domElement.addEventListener('input', onInput, true);
  input.addEventListener('change', () => isNumber() || row.writeTyped(parse));

  row.follow((json) => {
    if (throttle.isWaiting) return;
    const value = json === null ? valueWhileUnsetOf(field) : Number(json);
    box.value = value === undefined ? '' : Number(formatNumber(property, value));
    row.controller.updateDisplay();
    domElement.classList.toggle('hz-unset', json === null);
    if (slider && !slider.matches(':active')) slider.value = box.value === '' ? slider.min : String(box.value);
  });
}

function addSlider(row: FieldRow, property: NumberProperty, throttle: Throttle<number>): HTMLInputElement | undefined {
  const [min, max] = sliderOf(property) ?? [];
  if (min === undefined) return undefined;
  const slider = Object.assign(element('input', ''), { type: 'range', tabIndex: -1, min, max, step: stepOf(property) });
  slider.addEventListener('input', () => throttle.push(slider.valueAsNumber));
  // The game's keys work again as soon as the drag ends.
  slider.addEventListener('pointerup', () => slider.blur());
  row.adopt(slider, ' slider');
  row.controller.$widget.prepend(slider);
  return slider;
}

/** What the instance uses while a property is unset, such as the width that a sprite has from its texture. */
function valueWhileUnsetOf({ subject, key, path }: Field): number | undefined {
  const value: unknown = path.length === 0 && Reflect.get(subject.options.instance, key);
  return typeof value === 'number' ? value : undefined;
}

const toJson = (value: number): Json => (Number.isFinite(value) ? value : String(value));
