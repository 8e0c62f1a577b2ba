import { expose } from 'comlink';
import { Dataset, type DatasetSource } from '../dataset/dataset';
import { fitOnDataset, fitOnGames, loadVoteSplits, type HeldOutFiles } from './vote-fitting';

/** Files of their own in the site, so that only a fit on the published dataset fetches them. */
const HELD_OUT = {
  'Youtube/train': new URL('../../models/training/moves/Youtube-train-held-out.csv', import.meta.url),
  'Youtube/val': new URL('../../models/training/moves/Youtube-val-held-out.csv', import.meta.url),
};

const fetchHeldOut: HeldOutFiles = async (split) => {
  const reply = await fetch(HELD_OUT[split]);
  if (!reply.ok) throw new Error(`${reply.url} could not be fetched (${reply.status}).`);
  return reply.text();
};

const fitter = {
  fitOnGames,
  fitOnDataset: async (source: DatasetSource) =>
    fitOnDataset(await loadVoteSplits(new Dataset(source)), fetchHeldOut),
};

export type VoteFitterApi = typeof fitter;
expose(fitter);
