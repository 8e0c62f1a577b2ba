<script lang="ts">
  import { Playback, use } from '../../session';
  import { MoveState } from './move-state.svelte';

  let { line }: { line: number } = $props();
  const [playback, state] = [use(Playback), use(MoveState)];
</script>

<button class="link" title={state.lines[line]?.text} onclick={() => playback.select(line)}>
  {state.timeOf(line)}
</button>
