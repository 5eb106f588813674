import { element } from '../../kit/element.js';
import type { SourceFile } from './source-file.js';

const folderOf = ({ path }: SourceFile): string => path.slice(0, path.lastIndexOf('/') + 1);

/** A menu of an example's files, grouped by folder. */
export class FileChooser {
  readonly element = element('select', { id: 'files', ariaLabel: 'File' });

  constructor(
    private readonly files: readonly SourceFile[],
    onChoose: (file: SourceFile, isByPointer: boolean) => void,
  ) {
    const menu = this.element;
    for (const label of new Set(files.map(folderOf))) {
      const options = files
        .filter((file) => folderOf(file) === label)
        .map(({ path }) => element('option', { value: path }));
      menu.append(element('optgroup', { label }, ...options));
    }
    let isByPointer = false;
    menu.onpointerdown = () => void (isByPointer = true);
    menu.onkeydown = () => void (isByPointer = false);
    menu.onchange = () => onChoose(this.#fileAt(menu.value), isByPointer);
  }

  update(shown: SourceFile): void {
    this.element.value = shown.path;
    for (const option of this.element.options) {
      const file = this.#fileAt(option.value);
      const folder = file.path.startsWith('examples/') ? '' : folderOf(file);
      const mark = file.isOutdated ? ' • older draft' : file.draft ? ' • edited' : '';
      option.text = folder + file.name + mark;
    }
  }

  #fileAt(path: string): SourceFile {
    return this.files.find((file) => file.path === path) ?? this.files[0];
  }
}
