<script lang="ts">
  import Parts from '../controls/Parts.svelte';
  import { Registry, Settings, use } from '../session';

  const { backend, theme } = use(Settings);
  const models = use(Registry).all('model');
  const BACKEND_NAMES = { webgpu: 'WebGPU', wasm: 'wasm' };

  const inUse = $derived.by(() => {
    const running = models.flatMap(({ backend, options: { kind } }) =>
      backend ? [{ kind, name: BACKEND_NAMES[backend.backend] }] : [],
    );
    if (running.every(({ name }) => name === running[0]?.name)) return running[0]?.name;
    return running.map(({ kind, name }) => `${name} (${kind})`).join(', ');
  });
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
    {#if inUse}<span class="muted">Runs on {inUse}</span>{/if}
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
