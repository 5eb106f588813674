import {
  Button,
  Caption,
  Column,
  clamp,
  Dialog,
  forkRandom,
  Panel,
  pin,
  Row,
  recordedArrival,
  recordedValue,
  SaveError,
  type SaveOptions,
  SaveStore,
  SceneLayer,
  ScrollView,
  safeAreaOf,
} from 'hazel-web';
import { FINDS, goldOf, Mine, type Progress } from './mine.js';

/** The page's part in export and import. */
export interface Files {
  download(name: string, text: string): void;
  pick(): Promise<Blob | undefined>;
}

const SLOTS = ['Slot 1', 'Slot 2', 'Slot 3'];

export class SaveScreen extends SceneLayer {
  mine!: Mine;
  private saves!: SaveStore<Progress, { digs: number; gold: number }>;
  private list!: ScrollView;
  private slot = SLOTS[0];
  private readonly score = new Caption('', { role: 'heading' });
  private readonly status = new Caption('Dig, save, dig, then load.', { role: 'status', wrapWidth: 304 });
  private readonly slotButtons = SLOTS.map((slot) => new Button(slot, { onClick: () => this.select(slot) }));

  constructor(private readonly files: Files) {
    super();
  }

  override onAttach(): void {
    this.mine = new Mine(forkRandom(this.app.random));
    this.saves = new SaveStore(this.app, 'hazel-web-mine', {
      check: ({ finds }: Progress) => finds.every((find) => find in FINDS),
      summary: ({ finds }) => ({ digs: finds.length, gold: goldOf(finds) }),
    });
    const onClick = (): void => void (this.status.text = `You found ${this.mine.dig()}.`);
    const dig = new Button('Dig', { primary: true, autoFocus: true, onClick });
    const command = (text: string, width: number, run: (slot: string) => Promise<string>): Button =>
      new Button(text, { width, onClick: () => void this.perform(run(this.slot)) });
    const rows = [
      [command('Save', 96, this.save), command('Load', 96, this.load), command('Delete', 96, this.delete)],
      [command('Export', 148, this.export), command('Import', 148, this.import)],
    ].map((buttons) => new Row(buttons, { gap: 8 }));
    const top = new Row([this.score, dig], { justify: 'between' });
    const column = new Column([top, this.mine, ...this.slotButtons, ...rows], { padding: 8, gap: 8 });
    this.list = new ScrollView(column, { width: 320, accessibleName: 'The mine and its saves' });
    this.root.addChild(pin(new Panel([this.list, this.status], { padding: 10, gap: 0 })));
    this.select(this.slot);
    void this.perform(Promise.resolve(this.status.text));
  }

  override onUpdate(): void {
    this.score.text = `${goldOf(this.mine.finds)} gold`;
    // The list scrolls where the screen is too low for it, and the status stays in sight.
    this.list.height = clamp(safeAreaOf(this.app).height - 64, 0, this.list.content.height);
  }

  private readonly save = async (slot: string): Promise<string> => {
    return this.write(`Saved in ${slot}.`, (options) => this.saves.save(slot, this.mine.toProgress(), options));
  };

  private readonly load = async (slot: string): Promise<string> => {
    const progress = await this.saves.load(slot);
    if (progress) this.mine.restore(progress);
    return progress ? 'Loaded, dice and all.' : `${slot} is empty.`;
  };

  private readonly delete = async (slot: string): Promise<string> => {
    await this.saves.remove(slot);
    return `${slot} is now empty.`;
  };

  private readonly export = async (slot: string): Promise<string> => {
    this.files.download(`Mine, ${slot}.json`, await this.saves.export(slot));
    return `Exported ${slot}.`;
  };

  /** A recording keeps when a file was picked, and what its import gave. So a replay needs no file. */
  private readonly import = async (slot: string): Promise<string> => {
    const file = await recordedArrival(this.app, 'file', this.files.pick());
    if (recordedValue(this.app, 'no file', () => !file)) return 'No file was picked.';
    return this.write(`Imported into ${slot}.`, (options) => this.saves.import(slot, file ?? '', options));
  };

  /** Asks before it replaces a save that is damaged or newer. */
  private async write(message: string, write: (options: SaveOptions) => PromiseLike<unknown>): Promise<string> {
    try {
      await write({});
    } catch (error) {
      if (!(error instanceof SaveError && error.kind === 'protected')) throw error;
      const dialog = new Dialog({ title: 'Replace an unreadable save?', choices: ['Keep', 'Replace'] });
      if ((await dialog.open(this.app)) !== 'Replace') return 'Kept the old save.';
      await write({ overwrite: true });
    }
    return message;
  }

  /** Shows how a command ended, and what the slots hold now. */
  private async perform(command: Promise<string>): Promise<void> {
    try {
      const message = await command;
      const entries = await this.saves.list();
      for (const [index, slot] of SLOTS.entries()) {
        const { summary, error } = entries.find((entry) => entry.slot === slot) ?? {};
        const contents = summary ? `${summary.gold} gold, depth ${summary.digs}` : (error?.kind ?? 'empty');
        this.slotButtons[index].text = `${slot}: ${contents}`;
      }
      this.status.text = message;
    } catch (error) {
      if (!(error instanceof SaveError)) throw error;
      this.status.text = `That failed: ${error.kind}.`;
    }
  }

  private select(slot: string): void {
    this.slot = slot;
    for (const [index, button] of this.slotButtons.entries()) button.primary = SLOTS[index] === slot;
  }
}
