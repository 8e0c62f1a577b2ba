<script lang="ts">
  import Parts from '../controls/Parts.svelte';
  import { Settings, use } from '../session';

  const { backend, theme } = use(Settings);
</script>

<div class="settings">
  <section class="row choices">
    <label class="row">
      Back end
      <select bind:value={backend.value}>
        <option value="auto">Automatic</option>
        <option value="webgpu">WebGPU</option>
        <option value="wasm">wasm</option>
      </select>
    </label>
    <label class="row">
      Theme
      <select bind:value={theme.value}>
        <option value="system">As the system</option>
        <option value="light">Light</option>
        <option value="dark">Dark</option>
      </select>
    </label>
  </section>
  <Parts place="settings" />
</div>

<style>
  .settings {
    width: 40rem;
    max-width: 100%;
  }
  .settings > :global(*) {
    padding: var(--gap) 0;
  }
  .settings > :global(* + *) {
    border-top: 1px solid var(--line);
  }
  .choices {
    column-gap: 1.5rem;
  }
</style>
