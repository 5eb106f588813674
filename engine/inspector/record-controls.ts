import type { Session } from '../dev/session.js';
import type { Recorder } from '../diagnostics/replay/recorder.js';
import { button, chooseFile, download, element, setText } from './dom.js';
import { testFilesOf } from './saved-test.js';
import type { Section } from './section.js';

const NO_SESSION = 'To record or load from here, call enableInspector(canvas) before creating the app.';

interface RecordOptions {
  /** A recorder that the user made. */
  readonly recorder?: Recorder;
  readonly config?: string;
}

/** Record, save, load and save as a test. */
export function showRecordControls(section: Section, session: Session | undefined, options: RecordOptions): void {
  const recorder = options.recorder ?? session?.recorder?.recorder;
  const play = (text: Promise<string>): void =>
    void text.then((json) => session?.play(json)).catch((error) => section.showError(error));
  const saved = element('p', 'hz-note hz-saved');
  const saveTest = (): void => {
    const files = testFilesOf(section.app, recorder as Recorder, options.config);
    for (const [name, text] of files) download(name, text);
    setText(saved, `Move ${[...files.keys()].join(' and ')} from your downloads to the project's test folder.`);
  };
  const record = button('Record', () => section.act(() => session?.restart({})));
  const save = button('Save', () => section.act(() => download('recording.json', JSON.stringify(recorder?.recording))));
  const load = button('Load', () => chooseFile(play));
  const test = button('Save as test', () => section.act(saveTest));
  record.title = 'Reloads the page, and records from the start';
  load.title = 'Reloads the page, and plays a recording';
  test.title = 'Downloads the run up to this frame, and a Node test that replays it';
  record.disabled = load.disabled = !session;
  save.disabled = test.disabled = !recorder;
  const status = element('p', 'hz-note hz-status');
  section.append(element('div', 'hz-row', record, save, load, test), status, saved);

  section.onUpdate(() => {
    const { catchUp, result, problem } = session ?? {};
    const difference = catchUp ? catchUp.replay.difference?.message : result?.difference;
    const { frame, frameCount } = catchUp?.replay ?? result ?? {};
    const lines = [catchUp?.failure, problem];
    if (frame !== undefined)
      lines.push(
        `${catchUp ? 'Replaying:' : 'Replayed'} ${frame} of ${frameCount} frames. ${difference ?? 'No difference.'}`,
      );
    if (recorder?.isRecording && !catchUp) lines.push('Recording. Typed text is in it.');
    if (!session && !recorder) lines.push(NO_SESSION);
    status.classList.toggle('hz-problem', (difference ?? catchUp?.failure ?? problem) !== undefined);
    setText(status, lines.filter(Boolean).join('\n'));
  });
}
