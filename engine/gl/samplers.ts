import { GpuCache } from './gpu-cache.js';
import { entriesOf, isUnit, type RawEntry, type Sampler } from './sampler-types.js';
import { Texture } from './texture.js';

/** Lets a `sampler2DShadow` compare against a depth texture, which other samplers go on reading as it is. */
const comparers = /* @__PURE__ */ new WeakMap<WebGL2RenderingContext, GpuCache<WebGLSampler>>();

/** Points each sampler that has a value at its units. A texture never takes a unit that another value names by number. */
export function bindSamplers(
  gl: WebGL2RenderingContext,
  samplers: readonly Sampler[],
  values: Readonly<Record<string, unknown>>,
): void {
  const withoutBadUnit = (entry: unknown): unknown => (typeof entry !== 'number' || isUnit(gl, entry) ? entry : null);
  const entries = samplers.map(({ name, units }) =>
    name in values ? entriesOf(values[name]).slice(0, units.length).map(withoutBadUnit) : [],
  );
  const claimed: number[] = [];
  for (const list of entries) for (const entry of list) if (typeof entry === 'number') claimed.push(entry);
  const taken = claimed.length > 0 ? [...claimed, ...unitsKept(samplers, entries)] : claimed;
  samplers.forEach((sampler, index) => {
    if (entries[index].length === 0) return;
    const units = sampler.units.map((usualUnit, element) => {
      const entry = entries[index][element];
      if (typeof entry === 'number') return entry;
      const unit = claimed.includes(usualUnit) ? takeFreeUnit(taken) : usualUnit;
      if (element < entries[index].length) bindEntry(gl, sampler, unit, entry as Texture | RawEntry);
      return unit;
    });
    gl.uniform1iv(sampler.location, units);
  });
}

/** The usual units of the elements that were not given a number. */
function unitsKept(samplers: readonly Sampler[], entries: readonly unknown[][]): number[] {
  return samplers.flatMap(({ units }, index) =>
    units.filter((_, element) => typeof entries[index][element] !== 'number'),
  );
}

function takeFreeUnit(taken: number[]): number {
  let unit = 0;
  while (taken.includes(unit)) unit++;
  taken.push(unit);
  return unit;
}

function bindEntry(
  gl: WebGL2RenderingContext,
  { type, target }: Sampler,
  unit: number,
  entry: Texture | RawEntry,
): void {
  const isTexture = entry instanceof Texture;
  // Getting the handle may upload, which changes the active unit.
  const object = isTexture ? entry.handle(gl) : entry instanceof WebGLTexture ? entry : (entry as RawEntry)?.texture;
  const sampler = isTexture ? type.endsWith('Shadow') && comparerIn(gl) : (entry as RawEntry)?.sampler;
  gl.activeTexture(gl.TEXTURE0 + unit);
  gl.bindTexture(target, object ?? null);
  gl.bindSampler(unit, sampler || null);
}

function comparerIn(gl: WebGL2RenderingContext): WebGLSampler {
  const cache = comparers.get(gl) ?? new GpuCache(createComparer, deleteComparer);
  comparers.set(gl, cache);
  return cache.get(gl);
}

function createComparer(gl: WebGL2RenderingContext): WebGLSampler {
  const sampler = gl.createSampler();
  gl.samplerParameteri(sampler, gl.TEXTURE_COMPARE_MODE, gl.COMPARE_REF_TO_TEXTURE);
  gl.samplerParameteri(sampler, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
  gl.samplerParameteri(sampler, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
  gl.samplerParameteri(sampler, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  return sampler;
}

function deleteComparer(gl: WebGL2RenderingContext, sampler: WebGLSampler): void {
  gl.deleteSampler(sampler);
}
