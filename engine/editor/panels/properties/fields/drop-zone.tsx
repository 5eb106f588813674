import type { ComponentChildren, JSX } from 'preact';

interface DropZoneProps {
  /** The `DataTransfer` type of the drags that it takes. */
  readonly type: string;
  readonly take: (data: DataTransfer) => void;
  readonly children: ComponentChildren;
}

/** Controls that a file or a node can be dropped on, unless they are disabled. */
export function DropZone({ type, take, children }: DropZoneProps): JSX.Element {
  const onDragOver = (event: DragEvent): void => {
    const isDisabled = (event.currentTarget as Element).closest('fieldset:disabled');
    if (event.dataTransfer?.types.includes(type) && !isDisabled) event.preventDefault();
  };
  const onDrop = (event: DragEvent): void => {
    event.preventDefault();
    if (event.dataTransfer) take(event.dataTransfer);
  };
  return (
    <div class="hz-drop-zone" onDragEnter={onDragOver} onDragOver={onDragOver} onDrop={onDrop}>
      {children}
    </div>
  );
}
