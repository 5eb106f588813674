type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

const BUTTON_INPUTS = '[type=button],[type=submit],[type=reset],[type=image]';
const FIELDS = `select,textarea,input:not(${BUTTON_INPUTS})`;

/** Calls `send` when an element with `data-action` is used: a field is edited, a form is submitted, or another is clicked. */
export function watchActions(root: HTMLElement, send: (action: string, value: unknown) => void): void {
  root.addEventListener('click', (event) => {
    const control = pathOf(event).find((each) => each.dataset?.action !== undefined);
    if (control && !control.matches(`form,:disabled,${FIELDS}`))
      send(control.dataset.action as string, control.getAttribute('value') ?? undefined);
  });
  root.addEventListener('input', (event) => {
    const [field] = pathOf(event);
    const { action } = field.dataset;
    const value = action !== undefined && field.matches(FIELDS) ? valueOf(field as Field) : undefined;
    if (value !== undefined) send(action as string, value);
  });
  root.addEventListener('submit', (event) => {
    const form = event.target as HTMLFormElement;
    // A field named "dataset" or "elements" hides that member of its form.
    const action = form.getAttribute('data-action');
    if (action === null) return;
    event.preventDefault();
    send(action, valuesOf(form));
  });

  /** The event's target and its ancestors within the panel. */
  function pathOf(event: Event): HTMLElement[] {
    const path = event.composedPath();
    return path.slice(0, path.indexOf(root) + 1) as HTMLElement[];
  }
}

/** Undefined for a number field that holds no number. */
function valueOf(field: Field): unknown {
  const { type, value, checked, valueAsNumber } = field as HTMLInputElement;
  if (type === 'checkbox') return checked;
  if (type === 'number' || type === 'range') return Number.isNaN(valueAsNumber) ? undefined : valueAsNumber;
  if (type === 'select-multiple') return Array.from((field as HTMLSelectElement).selectedOptions, (each) => each.value);
  return value;
}

function valuesOf(form: HTMLFormElement): Record<string, unknown> {
  const fields = [...form.querySelectorAll<Field>(FIELDS)].filter(
    (field) => field.name && !field.matches(':disabled,[type=radio]:not(:checked)'),
  );
  return Object.fromEntries(fields.map((field) => [field.name, valueOf(field)]));
}
