import { LoadingLayer } from '../assets/loading-layer.js';
import type { Application } from '../core/application.js';
import { layersOf } from '../diagnostics/common/state-walk.js';

/** Says which files a loading screen has failed to load, if any. The monkey turns off the log that would name them. */
export function describeFailedLoads(app: Application): string | undefined {
  const errors = layersOf(app).flatMap((layer) =>
    layer instanceof LoadingLayer && layer.isAttached && layer.loading.state === 'failed' ? layer.loading.errors : [],
  );
  if (errors.length === 0) return undefined;
  const lead = 'the app is held at its loading screen. In Node, a relative URL starts from the working folder.';
  return [lead, ...errors.map(({ message }) => message)].join('\n  ');
}
