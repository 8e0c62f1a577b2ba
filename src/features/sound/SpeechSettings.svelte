<script lang="ts">
  import ModelSettings from '../../controls/ModelSettings.svelte';
  import { use } from '../../session';
  import { Listening, NO_SPEECH_MODEL } from './listening.svelte';

  const listening = use(Listening);
</script>

<ModelSettings model={listening.model}>
  {#if !listening.hasModel}<p class="caution small">{NO_SPEECH_MODEL}</p>{/if}
</ModelSettings>
