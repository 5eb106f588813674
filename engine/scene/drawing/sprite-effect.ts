import { describe } from '../../checks/checks.js';

/** A way to colour a sprite or a drawing. `SpriteShader` is the one kind. */
export interface SpriteEffect {
  /** @internal Binds its program for one command. */
  _use(pass: object, command: object, extensions: readonly object[]): WebGLProgram;
}

export function checkEffect(what: string, effect: SpriteEffect | undefined): SpriteEffect | undefined {
  if (!effect || effect._use !== undefined) return effect || undefined;
  throw new TypeError(`${what}: expected a SpriteShader, but got ${describe(effect)}.`);
}
