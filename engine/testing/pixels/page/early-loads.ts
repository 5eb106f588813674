import type { Application } from '../../../core/application.js';
import { nextTask } from '../../../diagnostics/replay/next-task.js';
import type { Recording } from '../../../diagnostics/replay/recording.js';
import type { ReplayInputs } from '../../../diagnostics/replay/replay-inputs.js';

/** Delivers the loads that a test awaited before it made its driver. The recording has no entry for their arrival. */
export async function deliverEarlyLoads(app: Application, { entries }: Recording): Promise<void> {
  const inputs = app._systems.inputSource as ReplayInputs;
  const recorded = new Set(entries.map((entry) => typeof entry === 'object' && entry[0] === 'arrive' && entry[1]));
  const next = (): string | undefined =>
    inputs.pendingKeys.find((key) => key.startsWith('asset:') && !recorded.has(key));
  for (let key = next(); key; key = next()) {
    await inputs.waitFor(key);
    if (!inputs.has(key)) return;
    inputs.deliver(key);
    await nextTask();
  }
}
