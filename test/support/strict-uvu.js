// uvu exits with 0 on a file with no tests, a forgotten run(), a stray only, a hook that throws and `throw undefined`,
// and it hangs on a test that never settles. Here a test passes only by running to its end.

// Set before uvu loads, this keeps it from starting on a timer of its own.
Object.assign(globalThis, { UVU_DEFER: true, UVU_QUEUE: [[null]] });
const uvu = await import('uvu');

const TEST_TIMEOUT_MS = Number(process.env.TEST_TIMEOUT_MS ?? 60_000);

const unfinished = new Set();
const problems = [];
/** The title and the seconds of each test that passed. */
const times = [];

export function suite(name = '', state = {}) {
  const inner = uvu.suite(name, state);
  const test = (title, body) => {
    const entry = { title };
    unfinished.add(entry);
    inner(title, async (context) => {
      const start = performance.now();
      await strictly(body, context);
      unfinished.delete(entry);
      times.push([title, (performance.now() - start) / 1000]);
    });
  };
  const hook = (register) => (body) =>
    register((context) =>
      strictly(body, context).catch((error) => {
        problems.push(`A hook threw: ${error.stack}`);
        throw error;
      }),
    );
  test.before = Object.assign(hook(inner.before), { each: hook(inner.before.each) });
  test.after = Object.assign(hook(inner.after), { each: hook(inner.after.each) });
  test.only = (title) => problems.push(`"${title}" is marked only, which would hide the other tests.`);
  test.skip = (title) => problems.push(`"${title}" is marked skip.`);
  test.run = inner.run;
  return test;
}

export const test = suite();

async function strictly(body, context) {
  let timer;
  const timeout = new Promise((_, reject) => {
    timer = setTimeout(() => reject(new Error(`Timed out after ${TEST_TIMEOUT_MS} ms.`)), TEST_TIMEOUT_MS);
  });
  try {
    await Promise.race([body(context), timeout]);
  } catch (error) {
    throw error instanceof Error ? error : new Error(`Threw ${String(error)}, which is not an Error.`);
  } finally {
    clearTimeout(timer);
  }
}

/** Runs the file's tests, and reports to the runner. A failure ends the process. */
export async function runAll() {
  await uvu.exec();
  await new Promise((resolve) => setImmediate(resolve)); // Lets an unhandled rejection surface.
  const passed = times.length;
  if (passed + unfinished.size === 0) problems.push('The file has no tests.');
  for (const { title } of unfinished) problems.push(`Failed, or never ran for want of run(): "${title}"`);
  await new Promise((resolve) => process.stdout.write(`${problems.join('\n')}\n`, resolve));
  await new Promise((resolve) => process.send({ passed, failed: problems.length, times }, resolve));
  if (problems.length > 0) process.exit(1);
}
