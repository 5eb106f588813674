/** Right and the action key come up most, so that the games get somewhere. */
const KEYS = ['ArrowRight', 'KeyD', 'Space', 'Space', 'ArrowLeft', 'ArrowUp', 'ArrowDown'];
const RARE_KEYS = ['Escape', 'KeyP', 'Enter', 'Tab'];
/** South, west, the right trigger and the d-pad. */
const PAD_BUTTONS = [0, 2, 7, 12, 13, 14, 15];

/** Random input, as the DOM events and pad states that a browser would give. */
export class Hands {
  #keys = new Set();
  #pointers = new Set();

  constructor(canvas, random) {
    Object.assign(this, { canvas, random });
    plugIn(0);
  }

  /** Perhaps does one thing. */
  fidget() {
    const { random } = this;
    const roll = random.range(0, 1);
    if (roll < 0.1) this.#toggleKey(random.pick(KEYS));
    else if (roll < 0.2) this.#point(random.integer(1, 3), random.chance(0.5));
    else if (roll < 0.23) push(0, random.pick(PAD_BUTTONS), Number(random.chance(0.3)));
    else if (roll < 0.25) pads[0].axes = [random.range(-0.6, 1), random.range(-1, 1), 0, 0];
    else if (roll < 0.252) this.#toggleKey(random.pick(RARE_KEYS));
    else if (roll < 0.2523) for (const type of ['blur', 'focus']) dispatchEvent(new FocusEvent(type));
  }

  letGo() {
    for (const code of this.#keys) this.#toggleKey(code);
    for (const id of this.#pointers) this.#point(id, true);
    for (const button of PAD_BUTTONS) push(0, button, 0);
    pads[0].axes = [0, 0, 0, 0];
  }

  #toggleKey(code) {
    const type = this.#keys.delete(code) ? 'keyup' : 'keydown';
    if (type === 'keydown') this.#keys.add(code);
    document.activeElement.dispatchEvent(new KeyboardEvent(type, { code, key: code, bubbles: true, cancelable: true }));
  }

  /** Puts a pointer down, or else moves or lifts it. The first is the mouse. */
  #point(pointerId, lifts) {
    const type = this.#pointers.has(pointerId) ? (lifts ? 'pointerup' : 'pointermove') : 'pointerdown';
    this.#pointers[type === 'pointerup' ? 'delete' : 'add'](pointerId);
    const { left, right, top, bottom } = this.canvas.getBoundingClientRect();
    this.canvas.dispatchEvent(
      new PointerEvent(type, {
        pointerId,
        pointerType: pointerId === 1 ? 'mouse' : 'touch',
        clientX: this.random.range(left, right),
        clientY: this.random.range(top, bottom),
        button: type === 'pointermove' ? -1 : 0,
        buttons: type === 'pointerup' ? 0 : 1,
        bubbles: true,
        cancelable: true,
      }),
    );
  }
}
