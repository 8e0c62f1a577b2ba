import type { DatasetSource } from '../../dataset/dataset';
import { HUB_URL } from '../../dataset/layout';

/** Where the page reads the public dataset: the hub, a mirror or a folder. The choice lasts for the visit. */
class DatasetChoice {
  source = $state.raw<DatasetSource>({ url: HUB_URL });
  readonly isHub = $derived('url' in this.source && this.source.url === HUB_URL);
  readonly place = $derived('url' in this.source ? new URL(this.source.url).host : 'the chosen folder');
}

export const datasetChoice = new DatasetChoice();
