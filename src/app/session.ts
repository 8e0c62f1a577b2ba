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
  const session = {
    library,
    navigation,
    notices,
    registry,
    results,
    keys: new Keys(),
    settings: new Settings(),
    playback: new Playback(library),
    recordings: new Recordings(library, notices, inspectRecording),
    scheduler: new Scheduler(notices, () => library.current),
  };
  registry.provide(Object.values(session));
  return session;
}
