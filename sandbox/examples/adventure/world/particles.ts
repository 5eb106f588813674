import { type Atlas, ParticleEmitter, Unlit, type Vector2 } from 'hazel-web';

const UP = Math.PI / 2;

/** Bits that fly up, fall and are gone. */
export function debris(atlas: Atlas, frame: string, { x, y }: Vector2, count = 7): ParticleEmitter {
  const texture = atlas.get(frame);
  const flight = {
    angle: { value: UP, variance: 1.1 },
    speed: { value: 70, variance: 25 },
    gravity: { x: 0, y: -320 },
  };
  const look = { texture, startSize: texture.width, endOpacity: 1, zOrder: 1 };
  return new ParticleEmitter({ x, y: y + 5, burst: count, lifespan: 0.42, autoRemove: true, ...flight, ...look });
}

/** Sparks that rise from a fire. */
export function embers(atlas: Atlas, { x, y }: Vector2, count: number): ParticleEmitter {
  const flight = { angle: { value: UP, variance: 0.5 }, speed: { value: 22, variance: 10 }, gravity: { x: 5, y: 6 } };
  const look = { texture: atlas.get('dot'), startSize: 2, endSize: 1, startColor: 0xffe080, endColor: 0xff5020 };
  return unlit(
    new ParticleEmitter({ x, y, maxParticles: count, lifespan: 2, spread: { x: 5, y: 2 }, ...flight, ...look }),
  );
}

export function smoke(atlas: Atlas, { x, y }: Vector2): ParticleEmitter {
  const flight = { angle: { value: UP, variance: 0.2 }, speed: 9, gravity: { x: 3, y: 0 } };
  const look = { texture: atlas.get('smoke'), startSize: 4, endSize: 9, startOpacity: 0.7, zOrder: 1 };
  return new ParticleEmitter({ x, y, maxParticles: 6, lifespan: 3, ...flight, ...look });
}

/** Fireflies, over an area round a point. */
export function fireflies(atlas: Atlas, { x, y }: Vector2, spread: Vector2): ParticleEmitter {
  const look = { texture: atlas.get('dot'), startSize: 1, startColor: 0xf0ff90, zOrder: 1 };
  const flight = { speed: 5, tangentialAcceleration: { value: 0, variance: 5 } };
  return unlit(new ParticleEmitter({ x, y, maxParticles: 70, lifespan: 4, spread, ...flight, ...look }));
}

function unlit(emitter: ParticleEmitter): ParticleEmitter {
  emitter.addComponent(new Unlit());
  return emitter;
}
