/** The folders of src/. Each imports only from the rows below its own. */
export const LAYERS = [
  ['app'],
  ['features'],
  ['controls'],
  ['session'],
  ['cli', 'charts'],
  ['analysis'],
  ['dataset'],
  ['formats'],
  ['fusion', 'votes'],
  ['strategy', 'speech', 'video'],
  ['moves'],
  ['media'],
  ['runtime'],
  ['storage'],
  ['metrics'],
  ['game'],
];

/** The features come in the order in which this file calls them: `textFeature(` for features/text/. */
export const FEATURE_LIST = 'app/features.ts';
