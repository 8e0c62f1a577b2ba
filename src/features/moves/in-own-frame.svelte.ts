import { nextTurn } from '../../session';

/**
 * Follows `read` in a frame of its own, since a seek that redrew every panel at once would be a long task.
 * It is `empty` at first, and never what was read for another `owner`.
 */
export function inOwnFrame<Value>(read: () => Value, owner: () => unknown, empty: Value): () => Value {
  let shown = $state.raw<{ value: Value; owner: unknown }>();
  let latest: typeof shown;
  $effect(() => {
    if (!latest) void nextTurn().then(() => ([shown, latest] = [latest, undefined]));
    latest = { value: read(), owner: owner() };
  });
  return () => (shown && shown.owner === owner() ? shown.value : empty);
}
