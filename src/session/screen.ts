import { MediaQuery } from 'svelte/reactivity';

/** The game does not fit on one screen, and becomes tabs. */
export const narrowScreen = new MediaQuery('(width < 700px), (height < 480px)');

/** A small screen that is used by touch. A narrow window on a computer is none. */
export const phone = new MediaQuery(
  '(pointer: coarse) and (width < 700px), (pointer: coarse) and (height < 480px)',
);
