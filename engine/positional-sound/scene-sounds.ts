import type { Voice } from '../audio/voice.js';
import { Application } from '../core/application.js';
import type { Layer } from '../core/layer.js';
import type { Vector2 } from '../math/vector.js';
import type { Component } from '../scene/graph/component.js';
import type { SceneNode } from '../scene/graph/scene-node.js';
import { SceneLayer } from '../scene/scene-layer.js';
import { EmitterVoices, type PlacedEmitter } from './emitter-voices.js';
import { type Placement, place, type SoundRange } from './placement.js';

/** Seconds over which a loop fades when it starts or stops with its node. */
export const LOOP_FADE = 0.1;
export const ORIGIN: Readonly<Vector2> = { x: 0, y: 0 };

/** A voice that `playAt` started. */
export interface PlacedVoice extends Placement {
  readonly voice: Voice;
  readonly range: SoundRange;
  readonly offset: Readonly<Vector2>;
  readonly isLoop: boolean;
  /** Undefined once the node has left the scene. The sound then stays at `point`, which is in the world. */
  node: SceneNode | undefined;
  point: Readonly<Vector2>;
}

const systems = /* @__PURE__ */ new WeakMap<Layer, SceneSounds>();
const emitterVoices = /* @__PURE__ */ new WeakMap<Application, EmitterVoices>();

export function soundsOf(scene: SceneLayer): SceneSounds {
  const known = systems.get(scene);
  if (known) return known;
  const system = new SceneSounds(scene);
  // A user's subclass of the scene, or of the app below, may have an unrelated member named `addSystem`.
  SceneLayer.prototype.addSystem.call(scene, system);
  systems.set(scene, system);
  return system;
}

/** The first call for an app also starts the updates of its paused scenes' sounds. */
function emitterVoicesOf(app: Application): EmitterVoices {
  if (!emitterVoices.has(app) && !app.isClosed)
    Application.prototype.addSystem.call(app, { onUpdate: () => updatePausedScenes(app) });
  const voices = emitterVoices.get(app) ?? new EmitterVoices();
  emitterVoices.set(app, voices);
  return voices;
}

/** A scene under a `pausesBelow` layer gets no update, but it is still heard, and a menu may change its sounds. */
function updatePausedScenes(app: Application): void {
  let isPaused = false;
  for (let index = app.layers.length - 1; index >= 0; index--) {
    const layer = app.layers.at(index) as Layer;
    if (isPaused) systems.get(layer)?.onLateUpdate();
    isPaused ||= layer.pausesBelow;
  }
}

/** Sets the gain and pan of a scene's sounds on each frame, after its nodes and cameras have moved. */
class SceneSounds {
  readonly listeners = new Set<Component>();
  readonly emitters = new Set<PlacedEmitter>();
  readonly voices = new Set<PlacedVoice>();
  #emitterVoices: EmitterVoices | undefined;

  constructor(private readonly scene: SceneLayer) {}

  onAttach(): void {
    this.#emitterVoices = emitterVoicesOf(this.scene.app);
  }

  removeEmitter(placed: PlacedEmitter): void {
    this.#emitterVoices?.setWanted(placed, false);
    this.emitters.delete(placed);
  }

  /** Writes into `out` how a point of the world is heard now. */
  place(point: Readonly<Vector2>, range: SoundRange, out: Placement, listeners = this.#listenerPoints()): void {
    place(point, range, listeners, this.scene.camera, out);
  }

  onLateUpdate(): void {
    if (this.voices.size + this.emitters.size === 0) return;
    const listeners = this.#listenerPoints();
    for (const placed of this.voices) {
      if (placed.node && placed.node.scene !== this.scene) this.#release(placed);
      if (placed.node) placed.point = placed.node.localToWorld(placed.offset);
      this.place(placed.point, placed.range, placed, listeners);
      if (placed.voice.isDone) this.voices.delete(placed);
      else applyPlacement(placed.voice, placed);
    }
    for (const placed of this.emitters) {
      const { emitter } = placed;
      if (emitter.enabled) this.place(emitter.node.localToWorld(ORIGIN), emitter, placed, listeners);
      this.#emitterVoices?.setWanted(placed, emitter.enabled && placed.gain > 0);
    }
    this.#emitterVoices?.assign();
  }

  onDetach(): void {
    for (const placed of this.voices) this.#release(placed);
    this.voices.clear();
  }

  /** A loop ends with its node. Any other sound plays on where the node last was. */
  #release(placed: PlacedVoice): void {
    if (placed.isLoop) placed.voice.stop(LOOP_FADE);
    placed.node = undefined;
  }

  #listenerPoints(): Readonly<Vector2>[] {
    const points = [...this.listeners].flatMap(({ enabled, node }) => (enabled ? node.localToWorld(ORIGIN) : []));
    return points.length > 0 ? points : [this.scene.camera];
  }
}

/** Setting a voice asks for a frame, so values that have not changed are left alone. */
export function applyPlacement(voice: Voice, { gain, pan }: Placement): void {
  if (voice.gain !== gain) voice.gain = gain;
  if (voice.pan !== pan) voice.pan = pan;
}
