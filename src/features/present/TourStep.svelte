<script lang="ts">
  import { use } from '../../session';
  import { VoteState } from '../votes';
  import type { Audience } from './audience.svelte';
  import Moment from './Moment.svelte';
  import AudienceStep from './steps/AudienceStep.svelte';
  import CodeStep from './steps/CodeStep.svelte';
  import DatasetStep from './steps/DatasetStep.svelte';
  import FindingStep from './steps/FindingStep.svelte';
  import GainsStep from './steps/GainsStep.svelte';
  import GuessStep from './steps/GuessStep.svelte';
  import LimitsStep from './steps/LimitsStep.svelte';
  import ModelStep from './steps/ModelStep.svelte';
  import RevealStep from './steps/RevealStep.svelte';
  import StrategyStep from './steps/StrategyStep.svelte';
  import TitleStep from './steps/TitleStep.svelte';
  import TurnStep from './steps/TurnStep.svelte';
  import type { Step, Tour } from './tour.svelte';
  import Unread from './Unread.svelte';

  let { tour, audience, leftAt }: { tour: Tour; audience: Audience; leftAt: Step | null | undefined } =
    $props();
  const votes = use(VoteState);
  const { material } = $derived(tour);
  const { section, part } = $derived(tour.step);
</script>

{#if section === 'title'}
  <TitleStep {tour} {leftAt} />
{:else if section === 'strategies'}
  <StrategyStep {material} {part} />
{:else if section === 'dataset'}
  <DatasetStep />
{:else if section === 'model'}
  <ModelStep {material} {part} />
{:else if section === 'gains'}
  <GainsStep {part} />
{:else if section === 'turns'}
  <TurnStep {material} {part} />
{:else if section === 'bookmarks' || section === 'lateBookmarks'}
  {const lines = $derived(section === 'bookmarks' ? material.earlyBookmarks : material.lateBookmarks)}
  <Moment title="A moment to watch" line={lines[part]} />
{:else if section === 'guess'}
  <GuessStep />
{:else if section === 'reveal' && !material.analysed}
  <!-- A guess from half of the labels would be wrong, and then change. -->
  <Unread />
{:else if section === 'reveal'}
  <RevealStep revealed={part > 0} />
{:else if section === 'findings'}
  <FindingStep {part} />
{:else if section === 'audience'}
  <AudienceStep {audience} heard={votes.read} />
{:else if section === 'limits'}
  <LimitsStep {part} />
{:else}
  <CodeStep />
{/if}
