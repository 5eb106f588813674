// Players of the sandbox's games. They look at the scene, and act only through the driver.
import { clamp, distance, findByRole, focusedNode, HeadlessWindow } from 'hazel-web';
import { Driver } from 'hazel-web/testing';
import { GRAVITY, REACH, TOP_SPEED } from '../../sandbox/examples/slingshot/sling.ts';

export const DEVICES = ['touch', 'keyboard', 'pad'];
const BUTTONS = {
  keyboard: { accept: 'Enter', action: 'Space', pause: 'Escape', ways: ['ArrowDown', 'ArrowRight', 'ArrowUp'] },
  pad: { accept: 'PadSouth', action: 'PadSouth', pause: 'PadStart', ways: ['PadDown', 'PadRight', 'PadUp'] },
};

export const named = (scene, name) => scene.root.findAll((node) => node.name === name);

/** One game on its title screen, and one device to play it with. */
export class Player {
  #held = new Map();
  #thumb;

  static async of(Game, device, { seed = 1, frameRate, ...windowOptions } = {}) {
    const app = new Game(new HeadlessWindow(windowOptions));
    app.random.seed = seed;
    const driver = new Driver(app, { frameRate });
    await driver.waitFor(() => app.state === 'title');
    driver.advanceFrames();
    return Object.assign(new Player(), { app, driver, device });
  }

  /** Taps a widget, or steers focus to it and accepts. */
  choose(name, role = 'button') {
    const { app, driver, device } = this;
    if (device === 'touch') return driver.tap({ role, name });
    const { ways, accept } = BUTTONS[device];
    for (const way of ways) if (focusedNode(app) !== findByRole(app, role, name)) driver.press(way);
    if (focusedNode(app) !== findByRole(app, role, name)) throw new Error(`The ${device} cannot get to "${name}".`);
    driver.press(accept);
  }

  pause() {
    if (this.device === 'touch') this.choose('Pause');
    else this.driver.press(BUTTONS[this.device].pause);
    this.driver.advanceFrames();
  }

  /** Holds or lets go of the action button, which has that name on the screen. */
  act(isDown, name) {
    if (this.device === 'touch') this.#hold({ role: 'button', name }, isDown, name);
    else this.#hold(BUTTONS[this.device].action, isDown);
  }

  /** Leaves the arrows or the stick pushed that way. */
  lean({ x = 0, y = 0 }) {
    const { app, driver, device } = this;
    if (device === 'pad') return driver.stick('left', { x, y });
    if (device === 'keyboard') {
      for (const [way, push] of Object.entries({ Left: -x, Right: x, Up: y, Down: -y }))
        this.#hold(`Arrow${way}`, push > 0);
      return;
    }
    const stick = findByRole(app, 'group', 'run');
    this.#thumb ??= driver.touch(stick);
    this.#thumb.moveTo(stick.localToView({ x: x * 50, y: y * 50 }));
  }

  /** Takes a turn before each frame, lets go when the round ends, and waits for the game-over screen. */
  playOut(takeTurn) {
    const { app, driver } = this;
    driver.until(() => app.round.ending ?? void takeTurn?.(this), 120);
    for (const letGo of this.#held.values()) letGo();
    this.#held.clear();
    this.#thumb?.lift();
    this.#thumb = undefined;
    if (this.device === 'pad') this.lean({});
    driver.until(() => app.state === 'over');
    driver.advance(0.5); // The screen ignores input at first.
    return app.round.ending;
  }

  #hold(control, isDown, key = control) {
    if (isDown === this.#held.has(key)) return;
    if (!isDown) {
      this.#held.get(key)();
      this.#held.delete(key);
    } else if (typeof control === 'string') {
      this.driver.down(control);
      this.#held.set(key, () => this.driver.up(control));
    } else {
      const finger = this.driver.touch(control);
      this.#held.set(key, () => finger.lift());
    }
  }
}

const signBeyond = (value, margin) => (Math.abs(value) > margin ? Math.sign(value) : 0);

/** Shoots at the nearest saucer, a little ahead of it. */
export function gunner(player) {
  const { app, driver, device } = player;
  const { turret } = app.round;
  const [saucer] = named(app.round, 'saucer').filter(({ x }) => x > 120 && x < 700);
  if (!saucer) return;
  const target = { x: saucer.x - (saucer.x - turret.x) / 10, y: saucer.y };
  if (device === 'touch') {
    driver.tap(target);
    return driver.advance(0.3);
  }
  const turn = signBeyond(Math.atan2(target.y - turret.y, target.x - turret.x) - turret.rotation, 0.02);
  player.lean({ y: turn });
  player.act(turn === 0 && named(app.round, 'bolt').length === 0);
}

/** Walks up to the nearest goblin and strikes. */
export function knight(player) {
  const { app, driver, device } = player;
  const { hero, goblins, camera } = app.round;
  const [foe] = goblins.filter(({ health }) => health > 0).sort((a, b) => distance(a, hero) - distance(b, hero));
  if (!foe) return;
  const isInReach = hero.foesInReach().includes(foe);
  if (device !== 'touch')
    player.lean(isInReach ? {} : { x: signBeyond(foe.x - hero.x, 5), y: signBeyond(foe.y - hero.y, 12) });
  else if (!isInReach) {
    const { x, y } = camera.worldToView(foe);
    driver.tap({ x: clamp(x, 0, 600), y });
  }
  player.act(isInReach, 'Attack');
  driver.advanceFrames(3);
  player.act(false, 'Attack');
}

/** Waits for a lift, walks to its middle, and gets off at the far end. Returns undefined away from the lifts. */
function runAtLift({ fox, root }) {
  for (const lift of root.findAll(({ name }) => name === 'lift')) {
    const { from, to } = lift;
    if (fox.x < from.x - 32 || fox.x > to.x + 22 || fox.y < from.y - 1) continue;
    if (fox.x < from.x - 18) return Number(distance(lift, from) < 0.01);
    return Number(fox.x < lift.x - 4 || distance(lift, to) < 0.01);
  }
}

/** Runs right, and jumps at whatever it sees coming. Over water it stops above a plank. */
export function runner(player) {
  const level = player.app.round;
  const { fox } = level;
  const run = runAtLift(level);
  if (run !== undefined) {
    player.act(false, 'Jump');
    return player.lean({ x: run });
  }
  const ground = level.map.tileLayer('ground');
  const typeAt = (across, up) => ground.tileAt({ x: fox.x + across, y: fox.y + up })?.type ?? '';
  const firstBelow = (across) =>
    Array.from({ length: 12 }, (_, row) => typeAt(across, -2 - 16 * row)).find(Boolean) ?? '';
  const isSafe = (across) => !['', 'spikes'].includes(firstBelow(across));
  const seesSlime = named(level, 'slime').some(({ x, y }) => x > fox.x && x < fox.x + 30 && Math.abs(y - fox.y) < 20);
  const isBlocked = (typeAt(12, 14).startsWith('ground') || typeAt(14, 2) === 'spikes') && typeAt(0, 2) !== 'slope';
  if (fox.isGrounded) player.act(false, 'Jump');
  player.act(fox.isGrounded ? isBlocked || !isSafe(2) || seesSlime : fox.velocity.y > 0, 'Jump');
  player.lean({ x: Number(fox.isGrounded || fox.velocity.y > 0 || !isSafe(0) || isSafe(24)) });
}

/** The lowest angle at which a full pull sends an acorn through the point. */
export function angleToHit(sling, { x, y }) {
  const heightAt = (angle) => {
    const time = (x - sling.x + REACH * Math.cos(angle)) / (TOP_SPEED * Math.cos(angle));
    return sling.y + (TOP_SPEED * time - REACH) * Math.sin(angle) + (GRAVITY * time * time) / 2;
  };
  return Array.from({ length: 120 }, (_, step) => step / 100 - 0.3).find((angle) => heightAt(angle) >= y) ?? 0.7;
}

/** Shoots at full power at the nearest imp, and watches what falls. */
export function slinger(player) {
  const { app, driver, device } = player;
  const { sling } = app.round;
  const [imp] = named(app.round, 'imp').sort((a, b) => a.x - b.x || a.y - b.y);
  if (!imp || !sling.isLoaded) return;
  const angle = angleToHit(sling, { x: imp.x, y: imp.y + 12 });
  if (device === 'touch')
    driver.drag({ x: 200, y: 300 }, { x: 200 - 99 * Math.cos(angle), y: 300 - 99 * Math.sin(angle) });
  else {
    const push = { x: Number(sling.power < 1 || !sling.isPulled), y: signBeyond(angle - sling.angle, 0.006) };
    player.lean(push);
    if (push.x || push.y) return;
    driver.press(BUTTONS[device].action);
  }
  driver.advance(2);
}

/** Drives flat out. */
export function trucker(player) {
  if (player.device === 'touch') player.act(true, 'Drive');
  else player.lean({ x: 1 });
}
