// Runs in the page. Two copies of a game replay one run, a frame of each in turn, and only one of them keeps its place.
import { CanvasWindow, Replay } from 'hazel-web';
import { keepPlace } from 'hazel-web/dev';
import { GAMES } from './games.js';

const [WARM_UP, FRAMES] = [240, 600];

function start(name, recording, isKept) {
  const canvas = document.body.appendChild(document.createElement('canvas'));
  // The software rasteriser has little to do on a small canvas, and so takes no time from the page.
  canvas.style.cssText = 'width: 80px; height: 60px';
  if (isKept) keepPlace(canvas);
  const copy = { replay: new Replay(recording, canvas, { verify: false }), times: [] };
  class Timed extends GAMES[name] {
    step(dt) {
      const before = performance.now();
      super.step(dt);
      if (this.frameCount > WARM_UP) copy.times.push(performance.now() - before);
    }
  }
  copy.app = new Timed(new CanvasWindow(canvas, { designSize: { width: 800, height: 600 } }));
  return copy;
}

/** The mean milliseconds of a frame, without the recorder and with it. The slowest 2% wait for the rasteriser, and are left out. */
window.timeFrames = async (name, recording) => {
  const copies = [start(name, recording, false), start(name, recording, true)];
  for (let frame = 0; frame < WARM_UP + FRAMES; frame++) {
    await new Promise(requestAnimationFrame);
    for (const { replay } of frame % 2 ? copies : copies.toReversed()) await replay.step();
  }
  if (copies.some(({ app }) => app.frameCount !== WARM_UP + FRAMES)) throw new Error(`${name}: the run is too short.`);
  const kept = Math.round(0.98 * FRAMES);
  const fastest = (times) => times.toSorted((first, second) => first - second).slice(0, kept);
  return copies.map(({ times }) => fastest(times).reduce((sum, time) => sum + time) / kept);
};
