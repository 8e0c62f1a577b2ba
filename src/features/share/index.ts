import { on } from 'svelte/events';
import { isBundle } from '../../formats/sharing/bundle-signature';
import type { Feature, Job } from '../../session';
import type { ShareNeeds } from './shown-game';

export { default as ScanCode } from './ScanCode.svelte';

/** Other fragments, such as a skip link's, are left alone. */
const LINK_FIELD = /[#&](?:(?:v|game|analysis|file|video)=|sample(?:=?&|=?$))/;

export function shareFeature(needs: ShareNeeds): Feature {
  const follow = (): void => {
    const { hash } = location;
    if (!LINK_FIELD.test(hash)) return;
    const work = async (job: Job): Promise<void> =>
      (await import('./follow-link')).followLink(needs, hash, job);
    void needs.intake.lane.run({
      label: 'Opening the shared game',
      failure: 'The link cannot be opened.',
      work,
    });
  };
  follow();
  on(window, 'hashchange', follow);
  return {
    accepts: {
      recognises: isBundle,
      open: async (file, job) => (await import('./bundles')).openBundle(needs, file, job),
    },
    dialog: { button: 'Share', title: 'Share this game', load: () => import('./ShareOptions.svelte') },
  };
}
