// Corrections to a game. Each returns a new game, the same one if nothing changes, or throws a LensError.
export { acceptLabels, restoreLabels, setLabels, toggleLabel, toggleNoStrategy } from './edits/labels';
export { firstDifference, indexOfId } from './edits/lookup';
export { setMoves } from './edits/moves';
export * from './edits/players';
export * from './edits/title';
export * from './edits/utterances';
