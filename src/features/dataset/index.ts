import type { Feature, Needs } from '../../session';
import { DatasetAccess } from './dataset-access.svelte';

export { DatasetAccess };
export { default as DatasetPanel } from './DatasetPanel.svelte';
export { default as DatasetPicker } from './DatasetPicker.svelte';
export { default as DatasetVideoButton } from './DatasetVideoButton.svelte';
export { default as DatasetVideoDialog } from './DatasetVideoDialog.svelte';
export { default as KeptVideos } from './KeptVideos.svelte';
export { rememberSplit, sameContent, SPLIT_NAMES, splitOf } from './splits';

export function datasetFeature(
  needs: Needs<'library' | 'navigation' | 'recordings' | 'scheduler'>,
): Feature<{ dataset: DatasetAccess }> {
  return {
    state: { dataset: new DatasetAccess(needs) },
    stores: async () => {
      const { clearDownloads, keptDownloadBytes } = await import('../../storage/downloads');
      return [
        {
          name: 'Videos and features downloaded from the dataset',
          bytes: await keptDownloadBytes(),
          delete: clearDownloads,
        },
      ];
    },
  };
}
