import { expose } from 'comlink';
import { fitOnDataset, fitOnGames, loadVoteSplits } from '../analysis/vote-fitting';
import { Dataset, type DatasetSource } from '../dataset/dataset';

const fitter = {
  fitOnGames,
  fitOnDataset: async (source: DatasetSource) => fitOnDataset(await loadVoteSplits(new Dataset(source))),
};

export type VoteFitterApi = typeof fitter;
expose(fitter);
