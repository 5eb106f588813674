import type { Voice } from '../audio/voice.js';
import type { Vector2 } from '../math/vector.js';
import type { Component } from '../scene/graph/component.js';
import type { SceneNode } from '../scene/graph/scene-node.js';
import type { SceneLayer } from '../scene/scene-layer.js';
import { type Placement, place, type SoundRange } from './placement.js';

/** Only this many of a scene's emitters sound at once, which leaves half of the mixer's voices for everything else. */
const MAX_EMITTER_VOICES = 32;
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

/** A `SoundEmitter`, as its scene sees it. */
export interface PlacedEmitter extends Placement {
  readonly emitter: Component & SoundRange & { readonly volume: number };
  /** Starts, adjusts or stops the voice. */
  setAudible(isAudible: boolean): void;
}

const systems = /* @__PURE__ */ new WeakMap<SceneLayer, SceneSounds>();

export function soundsOf(scene: SceneLayer): SceneSounds {
  const system = systems.get(scene) ?? scene.addSystem(new SceneSounds(scene));
  systems.set(scene, system);
  return system;
}

/** Sets the gain and pan of a scene's sounds on each frame, after its nodes and cameras have moved. */
class SceneSounds {
  readonly listeners = new Set<Component>();
  readonly emitters = new Set<PlacedEmitter>();
  readonly voices = new Set<PlacedVoice>();

  constructor(private readonly scene: SceneLayer) {}

  /** Writes into `out` how a point of the world is heard now. */
  place(point: Readonly<Vector2>, range: SoundRange, out: Placement, listeners = this.#listenerPoints()): void {
    place(point, range, listeners, this.scene.camera, out);
  }

  onLateUpdate(): void {
    if (this.voices.size + this.emitters.size === 0) return;
    const listeners = this.#listenerPoints();
    for (const placed of this.voices) {
      if (placed.node && placed.node.scene !== this.scene) this.release(placed);
      if (placed.node) placed.point = placed.node.localToWorld(placed.offset);
      this.place(placed.point, placed.range, placed, listeners);
      if (placed.voice.isDone) this.voices.delete(placed);
      else applyPlacement(placed.voice, placed);
    }
    const audible: PlacedEmitter[] = [];
    for (const placed of this.emitters) {
      const { emitter } = placed;
      if (emitter.enabled) this.place(emitter.node.localToWorld(ORIGIN), emitter, placed, listeners);
      if (emitter.enabled && placed.gain > 0) audible.push(placed);
      else placed.setAudible(false);
    }
    if (audible.length > MAX_EMITTER_VOICES) audible.sort((first, second) => loudnessOf(second) - loudnessOf(first));
    // The quieter ones stop first, so that a full mixer gives their voices to the new ones.
    for (const placed of audible.splice(MAX_EMITTER_VOICES)) placed.setAudible(false);
    for (const placed of audible) placed.setAudible(true);
  }

  onDetach(): void {
    for (const placed of this.voices) this.release(placed);
    this.voices.clear();
  }

  /** A loop ends with its node. Any other sound plays on where the node last was. */
  release(placed: PlacedVoice): void {
    if (placed.isLoop) placed.voice.stop(LOOP_FADE);
    placed.node = undefined;
  }

  #listenerPoints(): Readonly<Vector2>[] {
    const points = [...this.listeners].flatMap(({ enabled, node }) => (enabled ? node.localToWorld(ORIGIN) : []));
    return points.length > 0 ? points : [this.scene.camera];
  }
}

const loudnessOf = ({ gain, emitter }: PlacedEmitter): number => gain * emitter.volume;

/** Setting a voice asks for a frame, so values that have not changed are left alone. */
export function applyPlacement(voice: Voice, { gain, pan }: Placement): void {
  if (voice.gain !== gain) voice.gain = gain;
  if (voice.pan !== pan) voice.pan = pan;
}
