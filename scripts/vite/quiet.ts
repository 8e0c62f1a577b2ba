import type { Rolldown } from 'vite';

/** Leaves out the two kinds of warning that nobody can act on. */
export const QUIET: Rolldown.InputOptions = {
  checks: { pluginTimings: false },
  onLog(level, log, report) {
    // The tokenizer's library tries both shapes of an ONNX runtime that it never gets to use.
    if (log.code !== 'IMPORT_IS_UNDEFINED' || !log.message.includes('@xenova')) report(level, log);
  },
};
