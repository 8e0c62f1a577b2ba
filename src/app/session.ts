import {
  Keys,
  Library,
  Navigation,
  Notices,
  Playback,
  Recordings,
  Registry,
  Results,
  Scheduler,
  Settings,
  Spotlight,
  type Session,
} from '../session';

/** Call it where effects can be made: in the root component, or in `$effect.root`. */
export function createSession(inspectRecording?: ConstructorParameters<typeof Recordings>[2]): Session {
  const [library, notices] = [new Library(), new Notices()];
  const navigation = new Navigation(library);
  const ofManyGames = (): boolean =>
    registry.all('view').some((view) => view.name === navigation.view && view.ofManyGames);
  const results = new Results(() => (ofManyGames() ? null : library.current));
  const registry: Registry = new Registry(results);
  const playback = new Playback(library);
  const session = {
    library,
    navigation,
    notices,
    registry,
    results,
    keys: new Keys(),
    settings: new Settings(),
    playback,
    spotlight: new Spotlight(library, playback),
    recordings: new Recordings(library, notices, inspectRecording),
    scheduler: new Scheduler(notices, () => library.current),
  };
  registry.provide(Object.values(session));
  return session;
}
