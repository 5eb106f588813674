import type { Session } from './session.js';

/** A replay that is quicker than this, in milliseconds, shows no progress. */
const PROGRESS_DELAY_MS = 500;
/** Each update makes the browser paint the page, which takes time from the replay. */
const UPDATE_INTERVAL_MS = 500;
/** How long a notice stays once input is live: one that all is well, and one with something to read. */
const BRIEF_MS = 2000;
const LONG_MS = 10_000;

const [PLAIN_COLOR, PROBLEM_COLOR] = ['#59c2ff', '#ff8f80'];
const BOX_STYLE = `position: fixed; left: 12px; bottom: 12px; z-index: 2147483647; box-sizing: border-box;
  max-width: min(460px, calc(100vw - 24px)); padding: 8px 12px; border-left: 4px solid; border-radius: 4px;
  background: #1f1f1f; color: #ebebeb; font: 13px/1.4 system-ui, sans-serif; overflow-wrap: anywhere; pointer-events: none`;
const BUTTON_STYLE = `margin: 6px 6px 0 0; padding: 4px 10px; min-height: 28px; border: 0; border-radius: 3px;
  background: #424242; color: inherit; font: inherit; cursor: pointer; pointer-events: auto`;

/** What the notice shows. With no `duration`, in milliseconds, it stays until the session changes. */
interface Content {
  readonly text: string;
  readonly isProblem?: boolean;
  readonly duration?: number;
  readonly buttons?: Record<string, () => void>;
}

/** Shows the progress and the result of a session's replays, in a corner of the page. Only its buttons take input. */
export function showNotice(session: Session, key: string | undefined): void {
  const box = createBox();
  const [text, buttons] = [document.createElement('div'), document.createElement('div')];
  const progress = Object.assign(document.createElement('progress'), { ariaLabel: 'Replay' });
  progress.style.width = '100%';
  box.append(text, progress, buttons);
  const show = (element: HTMLElement, isShown: boolean): void =>
    void (element.style.display = isShown ? 'block' : 'none');
  let timer: ReturnType<typeof setTimeout> | undefined;

  const showProgress = (): void => {
    progress.max = session.catchUp?.goal ?? session.frameCount;
    progress.value = session.app.frameCount;
    text.textContent = `Returning to your place: frame ${progress.value} of ${progress.max}.`;
    show(box, true);
    timer = setTimeout(showProgress, UPDATE_INTERVAL_MS);
  };
  const update = (): void => {
    const content = contentOf(session, key ? `Start afresh (${key})` : 'Start afresh');
    clearTimeout(timer);
    box.dataset.state = session.state;
    box.style.borderColor = content.isProblem ? PROBLEM_COLOR : PLAIN_COLOR;
    text.textContent = content.text;
    buttons.replaceChildren(...Object.entries(content.buttons ?? {}).map(([label, call]) => buttonOf(label, call)));
    show(progress, session.state === 'seeking');
    show(box, content.text !== '');
    if (session.state === 'seeking') timer = setTimeout(showProgress, PROGRESS_DELAY_MS);
    else if (content.duration) timer = setTimeout(() => show(box, false), content.duration);
  };

  session.changes.add(update);
  session.signal.addEventListener('abort', () => {
    clearTimeout(timer);
    box.remove();
  });
  update();
  document.body.append(box);
}

/** Reports a throw that came before there was an app, until the signal aborts. */
export function showEarlyFailure(message: string, signal: AbortSignal): void {
  const box = createBox();
  box.dataset.state = 'failed';
  box.style.borderColor = PROBLEM_COLOR;
  box.textContent = `The page threw before it made the game: ${message.replace(/\.?$/, '.')} Any recording is kept for your next edit.`;
  document.body.append(box);
  signal.addEventListener('abort', () => box.remove());
}

function createBox(): HTMLElement {
  const box = Object.assign(document.createElement('div'), { className: 'hazel-place', role: 'status' });
  box.style.cssText = BOX_STYLE;
  return box;
}

function contentOf(session: Session, afreshLabel: string): Content {
  const { app, catchUp, result, problem, state } = session;
  const { skippedRun } = session.keeper;
  const afresh = { [afreshLabel]: () => session.restart({}) };
  const takeOver = { 'Take over': () => session.takeOver() };
  if (state === 'seeking') return { text: '', buttons: afresh };
  if (state === 'playing') return { text: 'Playing the recording.', buttons: takeOver };
  if (state === 'paused') {
    const text = `Paused at frame ${app.frameCount} of ${session.frameCount}.`;
    return { text, buttons: { ...takeOver, 'Play on': () => catchUp?.play() } };
  }
  if (catchUp) {
    const kept = session.options.keepsPlace ? ' The recording is kept for your next edit.' : '';
    const goOn = { 'Go on anyway': () => catchUp.goOn() };
    const text = `${catchUp.failure?.replace(/\.?$/, '.')}${kept}`;
    return { text, isProblem: true, buttons: app.isClosed ? afresh : { ...goOn, ...takeOver, ...afresh } };
  }
  if (skippedRun) {
    const text = 'The game has started afresh, because its run reloads or hangs the page.';
    return { text, duration: LONG_MS, buttons: { 'Replay it anyway': () => session.restart(skippedRun) } };
  }
  if (problem) return { text: problem, isProblem: true, duration: LONG_MS };
  if (!result) return { text: '' };
  const back = `Live at frame ${result.frame}.`;
  if (result.differsAt === undefined) return { text: back, duration: BRIEF_MS };
  return { text: `${back} The run first turned out differently at frame ${result.differsAt}.`, duration: LONG_MS };
}

function buttonOf(label: string, onClick: () => void): HTMLButtonElement {
  const button = Object.assign(document.createElement('button'), {
    type: 'button',
    textContent: label,
    onclick: onClick,
  });
  button.style.cssText = BUTTON_STYLE;
  return button;
}
