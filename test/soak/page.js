// Runs in the page. One app lives through the whole soak, so that closing it cannot hide a leak.
import { audioOf, CanvasWindow, findAllByRole, loaderOf, Random, semanticsOf } from 'hazel-web';
import { designSize } from '../../sandbox/examples/adventure/emberdeep.ts';
import { Brave } from '../../sandbox/examples/brave/brave.ts';
import { Platformer } from '../../sandbox/examples/platformer/platformer.ts';
import { RopeBridge } from '../../sandbox/examples/rope-bridge/rope-bridge.ts';
import { Shooter } from '../../sandbox/examples/shooter/shooter.ts';
import { Slingshot } from '../../sandbox/examples/slingshot/slingshot.ts';
import { TouringEmberdeep } from '../support/adventure-rules.js';
import '../support/page-kit.js';
import { Hands } from './hands.js';

const GAMES = {
  adventure: TouringEmberdeep,
  brave: Brave,
  platformer: Platformer,
  shooter: Shooter,
  slingshot: Slingshot,
  'rope-bridge': RopeBridge,
};
/** For each state, the buttons that lead back to play. The first that shows is chosen. */
const WAYS_ON = {
  title: ['Play', 'Replace', 'Done', 'New game'],
  paused: ['Resume', 'Close', 'Done'],
  over: ['Play again', 'Try again'],
  won: ['Title'],
};
/** CSS pixels. They are small, since drawing is done in software. */
const SIZES = [
  [32, 24],
  [48, 20],
  [21, 37],
  [40, 30],
];
/** Frames between two of the browser's own, in which it lays out, resizes and plays sound. */
const BURST = 250;
const canvas = document.querySelector('canvas');
const tally = { frames: 0, playing: 0, rounds: 0, gameOvers: 0, resizes: 0, losses: 0 };
const hoard = [];
const LEAKS = {
  heap: () => hoard.push(roundOf(app), new Float64Array(4096)),
  gl: () => app.window.gl.createBuffer(),
  listeners: () => addEventListener('resize', () => {}),
};
let app;
let random;
let hands;
let planted;
let drawEvery;
/** The count of GL objects that went with lost contexts. */
let lostObjects = 0;

/** Drawing in software costs far more than the rest of a frame, so it draws only some. soak.mjs defines `SURFACE`. */
class ThriftyWindow extends CanvasWindow {
  draws = true;

  [SURFACE]() {
    return this.draws ? super[SURFACE]() : undefined;
  }
}

/** Frames that run back to back each ask for the same update of the DOM mirror. One is enough. */
function mergeMicrotasks() {
  const queue = queueMicrotask;
  const waiting = new Set();
  window.queueMicrotask = (task) => {
    if (!waiting.has(task)) queue(() => waiting.delete(task) && task());
    waiting.add(task);
  };
}

async function start({ game, seed, plant, draw }) {
  mergeMicrotasks();
  drawEvery = draw;
  random = new Random(seed);
  planted = plant;
  resize();
  const size = game === 'adventure' ? designSize : { width: 800, height: 600 };
  app = new GAMES[game](new ThriftyWindow(canvas, { designSize: size }));
  app.random.seed = seed;
  hands = new Hands(canvas, random);
  await loaderOf(app).idle();
  app.step(0);
}

const roundOf = ({ round, level }) => round ?? level;

function resize() {
  // Emberdeep draws into a framebuffer only on a canvas that has two pixels for each of its texels.
  const sizes = app instanceof TouringEmberdeep ? [...SIZES, [360, 364]] : SIZES;
  const [width, height] = sizes[tally.resizes++ % sizes.length];
  canvas.style.cssText = `width: ${width}px; height: ${height}px`;
}

function step(count = 1) {
  for (let frame = 0; frame < count; frame++) app.step(1 / 60);
}

/** As a screen reader would, since random input can linger in a menu for long. */
function choose(...names) {
  const [button] = names.flatMap((name) => ['button', 'menuitem'].flatMap((role) => findAllByRole(app, role, name)));
  if (!button) throw new Error(`None of ${names.join(', ')} shows while the game is ${app.state}.`);
  semanticsOf(button).onActivate();
  step(2);
}

async function play(count) {
  for (let frame = 0; frame < count; frame++) {
    const [round, state] = [roundOf(app), app.state];
    hands.fidget();
    app.window.draws = tally.frames % drawEvery === 0;
    app.step(random.chance(0.02) ? 0.1 : 1 / 60);
    if (state in WAYS_ON && app.state === state && random.chance(0.05)) choose(...WAYS_ON[state]);
    tally.frames++;
    if (state === 'playing') tally.playing++;
    if (state !== 'over' && app.state === 'over') tally.gameOvers++;
    if (round !== roundOf(app)) noteRestart();
    if (app.window.draws) await Promise.resolve(); // The DOM mirror's turn.
  }
  app.window.draws = true;
}

function noteRestart() {
  tally.rounds++;
  for (const kind of planted) LEAKS[kind]();
}

/** Every lap ends on a fresh, silent title screen, so that the counts can be compared. */
function returnToTitle() {
  hands.letGo();
  step(2);
  if (app instanceof TouringEmberdeep) {
    app.showTitle();
    step(120); // The music fades out.
  } else {
    if (app.state === 'title') choose('Play');
    app.pause();
    while (app.state === 'playing') step(); // The round has just ended.
    step();
    choose('Quit');
  }
  noteRestart();
  audioOf(app).group('effects').stop();
}

async function lap({ frames: count, losesContext }) {
  if (losesContext) {
    await loseAndRestore(app.window, () => {
      step(20);
      lostObjects = countLive().glObjects;
    });
    tally.losses++;
  }
  for (let left = count; left > 0; left -= BURST) {
    if (left === count || random.chance(0.3)) resize();
    await frames(1);
    await play(Math.min(left, BURST));
    const error = app.window.gl.getError();
    if (error) throw new Error(`GL error 0x${error.toString(16)} by frame ${tally.frames}.`);
  }
  returnToTitle();
  await new Promise((resolve) => setTimeout(resolve, 200)); // Stopped sounds let go of their nodes.
  step();
  const { glObjects, observers } = countLive();
  return { ...tally, glObjects: glObjects - lostObjects, observers };
}

window.soak = { start, lap };
