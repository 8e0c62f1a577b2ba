/** What operating systems and Office leave in a folder. */
export const CLUTTER = /^(?:\.|~\$|__MACOSX$|thumbs\.db$|desktop\.ini$)/i;

/** A folder's own notes are prose, and would be read as speech. */
export const FOLDER_NOTES = /^(?:readme|licen[cs]e|notice)(?:\.\w+)?$/i;
