import { expose } from 'comlink';
import { Dataset, type DatasetSource } from '../dataset/dataset';
import type { Split } from '../dataset/layout';

const api = {
  gamesIfPresent: (source: DatasetSource, split: Split) => new Dataset(source).gamesIfPresent(split),
};

export type DatasetApi = typeof api;
expose(api);
