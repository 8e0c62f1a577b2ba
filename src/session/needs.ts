/** What every feature can ask for. It holds no feature, and has no behaviour of its own. */
export interface Session {
  keys: import('./keys.svelte').Keys;
  library: import('./library.svelte').Library;
  navigation: import('./navigation.svelte').Navigation;
  notices: import('./notices.svelte').Notices;
  playback: import('./playback.svelte').Playback;
  recordings: import('./recordings.svelte').Recordings;
  registry: import('./registry').Registry;
  results: import('./results.svelte').Results;
  scheduler: import('./jobs/scheduler.svelte').Scheduler;
  settings: import('./settings.svelte').Settings;
  spotlight: import('./spotlight.svelte').Spotlight;
}

export type Needs<Name extends keyof Session> = Pick<Session, Name>;
