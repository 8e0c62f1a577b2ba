<script lang="ts">
  import type { LeftOutLine } from '../../formats/reading';

  const LINES_AT_A_TIME = 100;
  let { caption, lines }: { caption: string; lines: readonly LeftOutLine[] } = $props();
  let linesShown = $state(LINES_AT_A_TIME);
</script>

{#if lines.length > 0}
  <table>
    <caption>{caption}</caption>
    <thead><tr><th class="number">Line</th><th>Text</th><th>Why</th></tr></thead>
    <tbody>
      {#each lines.slice(0, linesShown) as { line, text, reason }, index (index)}
        <tr><td class="number">{line}</td><td class="text">{text}</td><td class="muted">{reason}</td></tr>
      {/each}
    </tbody>
  </table>
  {#if lines.length > linesShown}
    <p><button onclick={() => (linesShown += LINES_AT_A_TIME)}>Show more</button></p>
  {/if}
{/if}

<style>
  .text {
    overflow-wrap: anywhere;
  }
</style>
