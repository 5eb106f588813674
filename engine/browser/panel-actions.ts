type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

const BUTTON_INPUTS = '[type=button],[type=submit],[type=reset],[type=image]';
const FIELDS = `select,textarea,input:not(${BUTTON_INPUTS})`;
const INTERACTIVE_TAGS = ['label', 'a', 'button', 'input', 'select', 'textarea'];

/** Calls `send` when an element with `data-action` is used: a field is edited, a form is submitted, or another is clicked. */
export function watchActions(root: HTMLElement, send: (action: string, value: unknown) => void): void {
  root.addEventListener('click', (event) => {
    const path = pathOf(event);
    const control = path.find((each) => each.dataset?.action !== undefined);
    if (
      control &&
      !control.matches(`form,:disabled,${FIELDS}`) &&
      (event.defaultPrevented || !isRepeatedIn(control, path))
    )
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
    send(action, valuesOf(form, event.submitter));
  });

  /** The event's target and its ancestors within the panel. */
  function pathOf(event: Event): HTMLElement[] {
    const path = event.composedPath();
    return path.slice(0, path.indexOf(root) + 1) as HTMLElement[];
  }
}

/** A label passes a click on to its field as a second click, which reaches the element too if the field lies in it. */
function isRepeatedIn(element: HTMLElement, path: readonly HTMLElement[]): boolean {
  const clicked = path.find((each) => INTERACTIVE_TAGS.includes(each.localName));
  const field = (clicked as HTMLLabelElement | undefined)?.control;
  return !!field && !path.includes(field) && element.contains(field) && !field.matches(':disabled');
}

/** Undefined for a number field that holds no number. */
function valueOf(field: Field): unknown {
  const { type, value, checked, valueAsNumber } = field as HTMLInputElement;
  if (type === 'checkbox') return checked;
  if (type === 'number' || type === 'range') return Number.isNaN(valueAsNumber) ? undefined : valueAsNumber;
  if (type === 'select-multiple') return Array.from((field as HTMLSelectElement).selectedOptions, (each) => each.value);
  return value;
}

/** The values of a form's named fields, and of the button that submitted it. */
function valuesOf(form: HTMLFormElement, submitter: HTMLElement | null): Record<string, unknown> {
  const groups = new Map<string, Field[]>();
  for (const field of form.querySelectorAll<Field>(FIELDS))
    if (field.name) groups.set(field.name, [...(groups.get(field.name) ?? []), field]);
  const entries = [...groups].flatMap(([name, fields]): [string, unknown][] => {
    const given = fields.filter((field) => !field.matches(':disabled,[type=radio]:not(:checked)'));
    if (given.length === 0) return [];
    const isList = fields.length > 1 && fields.some((field) => field.type !== 'radio');
    return [[name, isList ? given.flatMap(listItemsOf) : valueOf(given[0])]];
  });
  const { name, value } = (submitter ?? {}) as Partial<HTMLButtonElement>;
  if (name) entries.push([name, value]);
  return Object.fromEntries(entries);
}

/** What a field adds to the list of the fields that share its name. */
function listItemsOf(field: Field): unknown {
  if (field.type === 'checkbox') return field.matches(':checked') ? field.value : [];
  return valueOf(field) ?? [];
}
