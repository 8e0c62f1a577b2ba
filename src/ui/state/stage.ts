export type Status = 'idle' | 'working' | 'done' | 'error';

/** A piece of background work that the header shows, and that `<main data-status>` sums up. */
export interface Stage {
  /**
   * `working` from the instant its input changes, `idle` after a cancel, and null when it has
   * nothing to do. Derive it, so that no stale `done` shows between two stages.
   */
  readonly status: Status | null;
  /** What is going on; `fraction` is null while the amount of work is unknown. */
  readonly progress: { label: string; fraction: number | null } | null;
  cancel(): void;
  /** Goes on after a cancel or an error. */
  resume(): void;
}

export function overallStatus(stages: readonly Stage[]): Status {
  const statuses = stages.map((stage) => stage.status);
  return (
    (['working', 'error', 'idle', 'done'] as const).find((status) => statuses.includes(status)) ?? 'idle'
  );
}
