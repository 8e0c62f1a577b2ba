/** Where a video came from, so that a link to its game can name it again. */
export const videoAddresses = new WeakMap<File, string>();
