// Where a cell's time and garbage come from, counted only inside the timed span.

/** Sums a profile tree's own weights by function. */
function weighFunctions(root, childrenOf, weightOf) {
  const weights = new Map();
  const visit = (node, isInside, caller) => {
    const name = node.callFrame.functionName || `${caller} closure`;
    const counts = isInside || name === 'timedSpan';
    if (counts) weights.set(name, (weights.get(name) ?? 0) + weightOf(node));
    for (const child of childrenOf(node)) visit(child, counts, name);
  };
  visit(root, false);
  return [...weights].sort((a, b) => b[1] - a[1]);
}

/** Bytes for each frame, by function. Sampled, with collected objects included. */
export async function profileGarbage(cdp, runFrames, samplingInterval) {
  const collected = { includeObjectsCollectedByMajorGC: true, includeObjectsCollectedByMinorGC: true };
  await cdp.send('HeapProfiler.startSampling', { samplingInterval, ...collected });
  const { length } = await runFrames();
  const { head } = (await cdp.send('HeapProfiler.stopSampling')).profile;
  return weighFunctions(
    head,
    (node) => node.children,
    (node) => node.selfSize / length,
  );
}

/** Samples, by function. */
export async function profileTime(cdp, runFrames) {
  await cdp.send('Profiler.enable');
  await cdp.send('Profiler.setSamplingInterval', { interval: 100 });
  await cdp.send('Profiler.start');
  await runFrames();
  const { nodes } = (await cdp.send('Profiler.stop')).profile;
  const byId = new Map(nodes.map((node) => [node.id, node]));
  return weighFunctions(
    nodes[0],
    (node) => (node.children ?? []).map((id) => byId.get(id)),
    (node) => node.hitCount,
  );
}

export const totalOf = (weights) => weights.reduce((sum, [, weight]) => sum + weight, 0);

/** The functions with at least a hundredth of the whole. */
export function describeProfile(weights) {
  const total = totalOf(weights);
  return weights
    .filter(([, weight]) => weight > total / 100)
    .map(([name, weight]) => `${name} ${Math.round((100 * weight) / total)}%`)
    .join(', ');
}

/** Bytes of living JS objects and array buffers. */
export async function memoryInUse(cdp) {
  await cdp.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await cdp.send('Runtime.getHeapUsage');
  return usedSize + backingStorageSize;
}
