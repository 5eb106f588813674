import { audioOf } from '../audio/mixer.js';
import { checkPlay, type PlayOptions } from '../audio/play-options.js';
import type { Sound } from '../audio/sound.js';
import type { Voice } from '../audio/voice.js';
import { checkFinite, checkKeys, describe } from '../checks/checks.js';
import type { Vector2 } from '../math/vector.js';
import { SceneNode } from '../scene/graph/scene-node.js';
import { checkRange, type SoundRange } from './placement.js';
import { ORIGIN, soundsOf } from './scene-sounds.js';

/** Options for `playAt`. The node's position decides the voice's `gain` and `pan`. */
export interface PlayAtOptions extends Omit<PlayOptions, 'gain' | 'pan'>, SoundRange {
  /** Where the sound is, in the node's own space. On `scene.root`, that is a point of the world. */
  offset?: Readonly<Vector2>;
}

const OPTIONS = ['volume', 'rate', 'loop', 'fade', 'group', 'onEnded', 'minDistance', 'maxDistance', 'offset'];

/** Plays a sound that follows a node. It is quieter the further the node is from the camera, and comes from its side. */
export function playAt(node: SceneNode, sound: Sound, options: PlayAtOptions = {}): Voice {
  if (!(node instanceof SceneNode)) throw new TypeError(`playAt: expected a SceneNode, but got ${describe(node)}.`);
  checkKeys('playAt', options, OPTIONS);
  checkRange('playAt', options);
  const { minDistance, maxDistance, offset: given = ORIGIN, ...playOptions } = options;
  checkPlay('playAt', sound, playOptions);
  const offset = { x: checkFinite('playAt: offset.x', given?.x), y: checkFinite('playAt: offset.y', given.y) };
  const { scene } = node;
  if (!scene) throw new Error('playAt: the node is in no scene. Play the sound while the node is in one.');
  if (!scene.isAttached)
    throw new Error(`playAt: the scene "${scene.name}" is not attached. Play the sound in its onAttach or later.`);
  const sounds = soundsOf(scene);
  const range = { minDistance, maxDistance };
  const point = node.localToWorld(offset);
  const placement = { gain: 0, pan: 0 };
  sounds.place(point, range, placement);
  const voice = audioOf(scene.app).play(sound, { ...playOptions, ...placement });
  sounds.voices.add({ ...placement, voice, range, offset, isLoop: playOptions.loop ?? false, node, point });
  return voice;
}
