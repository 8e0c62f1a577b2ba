import { vi } from 'vitest';

/** Stands in for src/runtime/pause.ts: moves the date on instead of waiting. */
export const pause = vi.fn(async (milliseconds: number) => {
  vi.setSystemTime(Date.now() + milliseconds);
});

export const waits = (): number[] => pause.mock.calls.map(([milliseconds]) => milliseconds);
