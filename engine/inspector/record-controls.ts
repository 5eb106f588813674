import type { Recorder } from '../diagnostics/replay/recorder.js';
import { button, chooseFile, download, element, setText } from './dom.js';
import type { Section } from './section.js';
import type { Session } from './session.js';

const NO_SESSION = 'To record or load from here, call enableInspector(canvas) before creating the app.';

/** Record, save and load. `own` is a recorder that the user made. */
export function showRecordControls(section: Section, session: Session | undefined, own: Recorder | undefined): void {
  const recorder = own ?? session?.recorder;
  const play = (text: Promise<string>): void =>
    void text.then((json) => session?.play(json)).catch((error) => section.showError(error));
  const record = button('Record', () => section.act(() => session?.record()));
  const save = button('Save', () => section.act(() => download('recording.json', JSON.stringify(recorder?.recording))));
  const load = button('Load', () => chooseFile(play));
  record.title = 'Reloads the page, and records from the start';
  load.title = 'Reloads the page, and plays a recording';
  record.disabled = load.disabled = !session;
  save.disabled = !recorder;
  const status = element('p', 'hz-note hz-status');
  section.append(element('div', 'hz-row', record, save, load), status);

  section.onUpdate(() => {
    const replay = session?.replay;
    status.classList.toggle('hz-problem', replay?.difference !== undefined);
    if (replay) {
      const progress = `${replay.isFinished ? 'Replayed' : 'Replaying:'} ${replay.frame} of ${replay.frameCount} frames.`;
      setText(status, `${progress} ${replay.difference?.message ?? 'No difference.'}`);
    } else if (recorder?.isRecording) setText(status, 'Recording. Typed text is in it, and edits made here are not.');
    else setText(status, session || recorder ? '' : NO_SESSION);
  });
}
