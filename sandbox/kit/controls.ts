// Plain HTML controls for the space under an example's canvas.

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function showControls(...controls: HTMLElement[]): void {
  document.getElementById('controls')?.replaceChildren(...controls);
}

export function button(label: string, onClick: () => void): HTMLElement {
  return element('button', { onclick: onClick }, label);
}

export function checkbox(label: string, checked: boolean, onChange: (checked: boolean) => void): HTMLElement {
  const input = element('input', { type: 'checkbox', checked, onchange: () => onChange(input.checked) });
  return element('label', {}, input, label);
}

export function row(title: string, ...controls: HTMLElement[]): HTMLElement {
  return element(
    'div',
    { className: 'row', role: 'group', ariaLabel: title },
    element('strong', {}, title),
    ...controls,
  );
}

export function numberField(label: string, value: number, onChange: (value: number) => void): HTMLElement {
  const input = element('input', {
    type: 'number',
    value: String(value),
    oninput: () => onChange(input.valueAsNumber || 0),
  });
  return element('label', {}, label, input);
}
