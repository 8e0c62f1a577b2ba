import type { Feature } from '../../session';
import { HostedVideos } from './hosted-videos.svelte';
import { Intake, type IntakeNeeds } from './intake.svelte';

export { default as DropZone } from './DropZone.svelte';
export { default as IntakeDialogs } from './IntakeDialogs.svelte';
export { fetchHosted, hostedUrl, isElsewhere } from './hosted-file';
export { glimpse } from './hosted-stream';
export type { Hosting } from './intake.svelte';
export { HostedVideos, Intake };

export function intakeFeature(needs: IntakeNeeds): Feature<{ intake: Intake; hosted: HostedVideos }> {
  return {
    state: { intake: new Intake(needs), hosted: new HostedVideos(needs) },
    parts: [
      { slot: 'badges', order: 1, load: () => import('./ReadingNote.svelte') },
      { slot: 'warnings', order: -1, load: () => import('./DoubtNote.svelte') },
    ],
  };
}
