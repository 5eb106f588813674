/** For `open({ before })`. It makes the globals `pads`, `plugIn(index)` and `push(index, button, value)`. */
export function mockPads() {
  window.pads = [null, null, null, null];
  navigator.getGamepads = () => window.pads;
  window.plugIn = (index) => {
    const buttons = Array.from({ length: 17 }, () => ({ value: 0, pressed: false }));
    window.pads[index] = { id: 'Mock pad', index, connected: true, mapping: 'standard', axes: [0, 0, 0, 0], buttons };
    dispatchEvent(new Event('gamepadconnected'));
  };
  window.push = (index, button, value) => {
    window.pads[index].buttons[button] = { value, pressed: value > 0.5 };
  };
}

const BUTTONS = { south: 0, east: 1, west: 2, start: 9, up: 12, down: 13, left: 14, right: 15 };

/** Presses and releases buttons of pad 0 in turn. Each is held for one look, so that none repeats. */
export function pressPad(page, ...names) {
  return page.evaluate(
    async (buttons) => {
      for (const button of buttons) {
        for (const value of [1, 0]) {
          push(0, button, value);
          dispatchEvent(new Event('gamepadconnected'));
        }
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      }
    },
    names.map((name) => BUTTONS[name]),
  );
}
