// Games whose second room takes real play to reach, for the monkey. Each app's `room` says where the hero is.
import * as hz from 'hazel-web';

const box = (name, x, y, width, height) => new hz.ColorNode(0x888888, { name, x, y, width, height });
const touches = (first, second) =>
  Math.abs(first.x - second.x) < (first.width + second.width) / 2 &&
  Math.abs(first.y - second.y) < (first.height + second.height) / 2;

/** The key lies behind two walls, and the door is back beside the start. A clock and a bat move by themselves. */
class Cellar extends hz.SceneLayer {
  controls = new hz.InputMap(this, { walk: hz.directions('wasd', 'arrows'), pause: ['Escape'] });
  walls = [box('wall', 270, 220, 20, 440), box('wall', 530, 380, 20, 440)].map((wall) => this.root.addChild(wall));
  key = this.root.addChild(box('key', 700, 480, 24, 24));
  door = this.root.addChild(box('door', 10, 320, 20, 60));
  hero = this.root.addChild(box('hero', 130, 80, 28, 28));
  bat = this.root.addChild(box('bat', 400, 300, 20, 10));
  clock = this.root.addChild(new hz.Label('0.0', { x: 400, y: 580 }));

  onUpdate(dt) {
    const { app, hero } = this;
    const walk = this.controls.vector('walk');
    for (const [axis, limit] of Object.entries({ x: 800, y: 600 })) {
      const before = hero[axis];
      hero[axis] = hz.clamp(before + walk[axis] * 160 * dt, 14, limit - 14);
      if (this.walls.some((wall) => touches(hero, wall))) hero[axis] = before;
    }
    Object.assign(this.bat, { x: 400 + 300 * hz.sin(app.time), y: 300 + 200 * hz.cos(0.7 * app.time) });
    this.clock.text = app.time.toFixed(1);
    if (this.key.parent && touches(hero, this.key)) this.key.removeFromParent();
    if (!this.key.parent && touches(hero, this.door)) app.enter(2, new hz.SceneLayer({ name: 'Garden' }));
    else if (this.controls.wasPressed('pause')) app.pause();
  }
}

/** A key and a door, with a pause menu that can throw all progress away. */
export class KeyAndDoor extends hz.Application {
  constructor(window) {
    super(window);
    this.restart();
  }

  restart() {
    this.enter(1, new Cellar({ name: 'Cellar' }));
  }

  enter(room, scene) {
    if (this.scene) this.popLayer(this.scene);
    this.scene = this.pushLayer(scene);
    this.room = room;
  }

  pause() {
    const onClose = (choice) => choice === 'Restart' && this.restart();
    this.pushOverlay(new hz.Dialog({ title: 'Paused', choices: ['Resume', 'Restart'], pausesBelow: true, onClose }));
  }
}

const MAZE = [
  '###############',
  '#@..#.....#..k#',
  '###.#.###.#.###',
  '#...#...#.#...#',
  '#.#####.#.###.#',
  '#.......#.....#',
  '#.#############',
  '#............D#',
  '###############',
];
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** A maze with no nodes, in which each press is one step. Only `onSnapshot` tells of it, with a count that never repeats. */
export class Maze extends hz.Application {
  room = 1;

  constructor(window) {
    super(window);
    const state = { column: 1, row: 1, hasKey: false, steps: 0 };
    const layer = this.pushLayer(new hz.Layer());
    layer.onSnapshot = () => state;
    layer.onEvent = (event) => {
      if (!(event instanceof hz.KeyPressedEvent && event.code in STEPS)) return;
      const [column, row] = [state.column + STEPS[event.code][0], state.row + STEPS[event.code][1]];
      const tile = MAZE[row][column];
      if (tile === '#') return;
      Object.assign(state, { column, row, hasKey: state.hasKey || tile === 'k', steps: state.steps + 1 });
      if (tile === 'D' && state.hasKey) this.room = 2;
    };
  }
}

/** Six buttons in the right order open the door, and a wrong one starts the code again. */
export class CodeLock extends hz.Application {
  room = 1;

  constructor(window) {
    super(window);
    const { root } = this.pushLayer(new hz.SceneLayer());
    const display = new hz.Caption('');
    const enter = (letter) => {
      display.text = 'CADBBA'.startsWith(display.text + letter) ? display.text + letter : '';
      if (display.text.length === 6) this.room = 2;
    };
    const buttons = Array.from('ABCD', (letter) => new hz.Button(letter, { onClick: () => enter(letter) }));
    root.addChild(hz.pin(new hz.Column([display, new hz.Row(buttons)])));
  }
}
