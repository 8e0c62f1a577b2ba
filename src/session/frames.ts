// The one way to spread work over frames, so that nothing on the main thread is a long task.

const SLICE_MILLISECONDS = 8;
/** A tab that is hidden meanwhile has no more frames. */
const LONGEST_FRAME_MILLISECONDS = 100;
/** So that a slow download of a view cannot hold up the analysis. */
const LONGEST_DRAWING_MILLISECONDS = 2000;

const waiting: (() => void)[] = [];
let newViews: (() => void)[] = [];
let running = false;
let viewsDue = 0;

async function afterFrame(): Promise<void> {
  if (document.hidden) return;
  await new Promise((resolve) => {
    requestAnimationFrame(resolve);
    setTimeout(resolve, LONGEST_FRAME_MILLISECONDS);
  });
  await new Promise((resolve) => setTimeout(resolve));
}

async function giveTurns(): Promise<void> {
  running = true;
  while (waiting.length + newViews.length > 0) {
    await afterFrame();
    // What a view asked for goes first, so that a panel is whole before the next is begun.
    waiting.unshift(...newViews);
    newViews = [];
    waiting.shift()?.();
  }
  running = false;
}

/** Resolves in a frame that nobody else has. */
export function nextTurn(line = waiting): Promise<void> {
  const turn = new Promise<void>((resolve) => line.push(resolve));
  if (!running) void giveTurns();
  return turn;
}

/** A turn to mount a view in, once its code has come. Until then the page does not count as drawn. */
export async function turnToMount<Loaded>(loading?: Promise<Loaded>): Promise<Loaded> {
  viewsDue++;
  try {
    const loaded = await loading;
    await nextTurn(newViews);
    return loaded as Loaded;
  } finally {
    viewsDue--;
  }
}

/** Begins a slice of work, and returns the way to ask whether it has time left. */
export function startSlice(): () => boolean {
  const deadline = performance.now() + SLICE_MILLISECONDS;
  return () => performance.now() < deadline;
}

/** Takes steps, a slice in each turn, until one returns false or `signal` aborts. */
export async function inSlices(
  step: () => boolean | Promise<boolean>,
  { signal, afterSlice }: { signal?: AbortSignal; afterSlice?: () => void } = {},
): Promise<void> {
  for (let more = true; more;) {
    await nextTurn();
    const hasTime = startSlice();
    do more = !signal?.aborted && (await step());
    while (more && hasTime());
    afterSlice?.();
  }
}

/** Once the page has drawn what it has to. A worker that starts sooner takes the core that drawing needs. */
export async function pageIsDrawn(patience = LONGEST_DRAWING_MILLISECONDS): Promise<void> {
  const deadline = performance.now() + patience;
  do await afterFrame();
  while (viewsDue > 0 && !document.hidden && performance.now() < deadline);
}
