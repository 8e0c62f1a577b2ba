import type { Lens } from '../state/lens.svelte';
import type { Stage } from '../state/stage';

export class Intake implements Stage {
  readonly status: Stage['status'] = null;
  readonly progress: Stage['progress'] = null;
  constructor(readonly lens: Lens) {}
  cancel = (): void => undefined;
  resume = (): void => undefined;
  openFiles: (files: File[]) => Promise<void> = () => Promise.resolve();
  openDrop: (transfer: DataTransfer) => Promise<void> = () => Promise.resolve();
  /** Opens the dialog for pasted text. */
  askForText: (text?: string) => void = () => undefined;
  /** A handler sees dropped files first, and returns those that it does not take. */
  addHandler: (handler: (files: File[]) => Promise<File[]>) => void = () => undefined;
}
