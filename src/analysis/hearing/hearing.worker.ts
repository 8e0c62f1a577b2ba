import { expose } from 'comlink';
import type { Game } from '../../game/game';
import type { Sentence } from '../../speech/passage';
import { findFit, withFit, type Fit } from './fit';
import { sortByVoice, type Sorting } from './speakers';

export const hearingWork = {
  sortByVoice,

  fit(game: Game, sentences: Sentence[]): { fit: Fit; sorting: Sorting } {
    const fit = findFit(game, sentences);
    return { fit, sorting: sortByVoice(withFit(game, fit), sentences) };
  },
};

expose(hearingWork);
