<script lang="ts">
  import { use } from '../../session';
  import DriverList from './DriverList.svelte';
  import { VoteState } from './vote-state.svelte';

  const votes = use(VoteState);
  const { arrow } = $derived(votes);
</script>

{#if arrow}
  {#key `${arrow.voter} ${arrow.candidate}`}<DriverList pair={arrow} />{/key}
{/if}
