import { CLUTTER, FOLDER_NOTES } from '../../formats/folder-clutter';

export function isFolderNote({ name, webkitRelativePath }: File): boolean {
  return Boolean(webkitRelativePath) && FOLDER_NOTES.test(name);
}

async function filesUnder(entry: FileSystemEntry): Promise<File[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    // As a folder chooser would have set it.
    return [Object.defineProperty(file, 'webkitRelativePath', { value: entry.fullPath.slice(1) })];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const children: FileSystemEntry[] = [];
  for (;;) {
    // A folder's entries come a hundred at a time.
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) break;
    children.push(...batch.filter(({ name }) => !CLUTTER.test(name)));
  }
  children.sort((first, second) => first.name.localeCompare(second.name, 'en', { numeric: true }));
  return (await Promise.all(children.map(filesUnder))).flat();
}

/** The files of a drop, with those inside its folders. Call it before the drop event returns. */
export async function droppedFiles(transfer: DataTransfer): Promise<File[]> {
  const found = [...transfer.items].map(async (item) => {
    const entry = item.webkitGetAsEntry();
    if (entry?.isDirectory) return filesUnder(entry);
    const file = item.getAsFile();
    return file ? [file] : [];
  });
  return (await Promise.all(found)).flat();
}
