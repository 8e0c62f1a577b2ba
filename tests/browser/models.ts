// Loading the shipped models takes most of a test's time, so only tests about their answers do it.
import type { Page } from '@playwright/test';

const FOLDERS = { text: ['strategy', 'moves'], video: ['video'] };
type Kind = keyof typeof FOLDERS;

/** Serves the models of tests/fixtures/tiny-models in place of these shipped ones, to all of the page's tabs. */
export async function useTinyModels(page: Page, kinds: Kind[] = ['text', 'video']) {
  for (const folder of kinds.flatMap((kind) => FOLDERS[kind])) {
    await page.context().route(`**/models/${folder}/*`, (route) => {
      const name = route.request().url().split('/').at(-1);
      return route.fulfill({ path: `tests/fixtures/tiny-models/${folder}/${name}` });
    });
  }
}

/** The weights never arrive, as on a slow network: the page stays `working`, and predicts nothing. */
export async function withholdModels(page: Page) {
  await page.context().route('**/models/*/*.onnx', () => undefined);
}
