import type { HTMLAttributes, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { faultOf, formatNumber, fromShown, sliderOf, stepOf, toShown } from '../../../../schema/shown-numbers.js';
import { UNSET } from './controls.js';
import type { FieldProps, Stored } from './field-props.js';
import { parseNumber } from './numbers.js';
import { Row } from './row.js';
import { TextInput } from './text-input.js';
import { useGesture } from './unfinished.js';
import { commonOf, isMixed } from './values.js';

type NumberProps = FieldProps<'number'>;

/** A press on a label becomes a drag after this many pixels. */
const DRAG_THRESHOLD = 3;

export function NumberField(props: NumberProps): JSX.Element {
  return (
    <Row label={props.label} row={props.row} handle={useScrubbing(props)}>
      {props.property.slider && <Slider {...props} />}
      <NumberInput {...props} />
    </Row>
  );
}

/** One half of a row, such as the x of a position. */
export function NumberPart({ letter, ...props }: NumberProps & { readonly letter: string }): JSX.Element {
  return (
    <>
      <span class="hz-part-label" aria-hidden="true" {...useScrubbing(props)}>
        {letter}
      </span>
      <NumberInput {...props} />
    </>
  );
}

function NumberInput(props: NumberProps): JSX.Element {
  const { label, property, values, change, isOptional, liveValues = [] } = props;
  const gesture = useGesture(label);
  const common = commonOf(values) ?? undefined;
  const liveValue = commonOf(liveValues);
  const unset = liveValue === undefined ? UNSET : formatNumber(property, liveValue);
  const onKeyDown = (event: KeyboardEvent, finish: () => boolean): void => {
    const direction = event.key === 'ArrowUp' ? 1 : event.key === 'ArrowDown' ? -1 : 0;
    if (direction === 0 || !finish()) return;
    event.preventDefault();
    gesture.begin();
    const step = Math.min(1, stepOf(property) * (property.slider ? 1 : 10)) * factorOf(event, props);
    change((value, index) => fromShown(property, startOf(props, value, index) + direction * step));
  };
  const apply = (text: string): void => {
    const value = isOptional && text.trim() === '' ? null : parseNumber(property, text);
    change(() => value);
  };
  return (
    <TextInput
      class="hz-number"
      label={label}
      text={common === undefined ? '' : formatNumber(property, Number(common)) + (property.isAngle ? '°' : '')}
      placeholder={isMixed(values) || isMixed(liveValues) ? 'Mixed' : unset}
      fault={common === undefined ? undefined : faultOf(property, Number(common))}
      apply={apply}
      onKeyDown={onKeyDown}
      onKeyUp={gesture.end}
    />
  );
}

function Slider(props: NumberProps): JSX.Element {
  const { label, property, values, change } = props;
  const gesture = useGesture(label);
  const [min, max] = sliderOf(property) as number[];
  const shown = startOf(props, values[0], 0);
  const onInput = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    // After Escape the thumb stays put for the rest of the press.
    if (!gesture.isActive && currentTarget.matches(':active')) return void (currentTarget.valueAsNumber = shown);
    change(() => fromShown(property, currentTarget.valueAsNumber));
  };
  return (
    <input
      type="range"
      class="hz-slider"
      aria-label={`${label} slider`}
      tabIndex={-1}
      {...{ min, max, step: stepOf(property), value: shown, onInput }}
      onPointerDown={gesture.begin}
      onPointerUp={gesture.end}
      onPointerCancel={gesture.cancel}
      onBlur={gesture.end}
    />
  );
}

/** Makes an element a handle that changes each value by the distance dragged. A click goes to the text box. */
function useScrubbing(props: NumberProps): HTMLAttributes<HTMLElement> {
  const { label, property, change } = props;
  const gesture = useGesture(label);
  const press = useRef<{ x: number; offset: number; starts?: number[] } | undefined>(undefined);
  return {
    style: { cursor: 'ew-resize', touchAction: 'pan-y' },
    onPointerDown(event) {
      if (event.button !== 0 || event.currentTarget.closest('fieldset:disabled')) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      press.current = { x: event.clientX, offset: 0 };
    },
    onPointerMove(event) {
      const drag = press.current;
      if (!drag || (drag.starts ? !gesture.isActive : Math.abs(event.clientX - drag.x) < DRAG_THRESHOLD)) return;
      gesture.begin();
      const [starts, pixels] = [(drag.starts ??= []), Math.round(event.clientX - drag.x)];
      drag.offset += pixels * stepOf(property) * factorOf(event, props);
      drag.x += pixels;
      change((value, index) => fromShown(property, (starts[index] ??= startOf(props, value, index)) + drag.offset));
    },
    onPointerUp({ currentTarget }) {
      if (press.current && !press.current.starts)
        currentTarget.parentElement?.querySelector<HTMLElement>('.hz-number')?.focus();
      gesture.end();
    },
    onLostPointerCapture() {
      press.current = undefined;
      gesture.cancel();
    },
  };
}

/** Shift makes larger steps, and Alt smaller ones. */
function factorOf({ shiftKey, altKey }: KeyboardEvent | PointerEvent, { property }: NumberProps): number {
  return shiftKey ? 10 : altKey && !property.integer ? 0.1 : 1;
}

/** The shown number from which a step starts. Infinity starts from 0. */
function startOf({ property, liveValues }: NumberProps, value: Stored, index: number): number {
  const start = Number(value ?? liveValues?.[index] ?? property.default);
  return Number.isFinite(start) ? toShown(property, start) : 0;
}
