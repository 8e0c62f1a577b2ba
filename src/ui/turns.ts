/** A tab that is hidden meanwhile has no more frames. */
const LONGEST_FRAME_MILLISECONDS = 100;
/** So that a slow download of a view cannot hold up the analysis. */
const LONGEST_DRAWING_MILLISECONDS = 2000;

const waiting: (() => void)[] = [];
let newcomers: (() => void)[] = [];
let running = false;
let viewsLoading = 0;

async function afterFrame(): Promise<void> {
  if (document.hidden) return;
  await new Promise((resolve) => {
    requestAnimationFrame(resolve);
    setTimeout(resolve, LONGEST_FRAME_MILLISECONDS);
  });
  await new Promise((resolve) => setTimeout(resolve));
}

async function takeTurns(): Promise<void> {
  running = true;
  while (waiting.length + newcomers.length > 0) {
    await afterFrame();
    // What a job asked for goes first, so that a panel is whole before the next is begun.
    waiting.unshift(...newcomers);
    newcomers = [];
    waiting.shift()?.();
  }
  running = false;
}

/** Runs the job in a frame that no other job has, so that building the page is never one long task. */
export function takeTurn(job: () => void): void {
  newcomers.push(job);
  if (!running) void takeTurns();
}

/** The page does not count as drawn while a view's code is on its way. */
export function holdUntil<Loaded>(loading: Promise<Loaded>): Promise<Loaded> {
  viewsLoading++;
  return loading.finally(() => viewsLoading--);
}

/** Once the page has drawn what it has to. A worker that starts sooner takes the core that drawing needs. */
export async function pageIsDrawn(): Promise<void> {
  const deadline = performance.now() + LONGEST_DRAWING_MILLISECONDS;
  do await afterFrame();
  while ((running || viewsLoading > 0) && !document.hidden && performance.now() < deadline);
}
