export { fit } from './fitting';
export { record } from './recording';
export { sortAgain, transcribe } from './transcribing';
