import { isBundle } from '../../formats/bundle-signature';
import type { Lens } from '../state/lens.svelte';
import { Receiving } from './receiving.svelte';

/** Other fragments, such as a skip link's, are left alone. */
const LINK_FIELD = /[#&](?:v|game|analysis|video)=/;

/** Opens the link that the page was loaded with, any that is pasted later, and dropped bundles. */
export function watchLinks(lens: Lens): void {
  const receiving = new Receiving(lens);
  lens.stages.push(receiving);

  const follow = (): void => {
    const { hash } = location;
    if (!LINK_FIELD.test(hash)) return;
    void receiving.run('The link cannot be opened.', async (job) => {
      const { followLink } = await import('./follow-link');
      await followLink(lens, receiving, hash, job);
    });
  };
  follow();
  addEventListener('hashchange', follow);

  lens.intake.addHandler(async (files) => {
    receiving.forgetFailure();
    const others: File[] = [];
    for (const file of files) {
      if (!(await isBundle(file))) {
        others.push(file);
        continue;
      }
      await receiving.run(`${file.name} cannot be opened.`, async ({ signal }) => {
        const { openBundle } = await import('./bundles');
        await openBundle(lens, file, signal);
      });
    }
    return others;
  });
}
