<script lang="ts">
  import Dialog from '../../controls/Dialog.svelte';
  import { formatTime } from '../../game/clock';
  import { isVoiceLabel } from '../../game/voices';
  import { formatBytes } from '../../game/wording';
  import { Library, missingBytes, Playback, use } from '../../session';
  import { Listening } from './listening.svelte';
  import WishesForm from './WishesForm.svelte';

  const [library, listening, playback] = [use(Library), use(Listening), use(Playback)];
  const open = $derived(library.current);
  const hearing = $derived(open?.game.hearing);
  const lines = $derived(open?.game.utterances ?? []);
  /** Its lines were heard, not read from a file. */
  const isTranscribed = $derived(lines.length === 0 || lines.some(({ recognised }) => recognised));
  const heardUntil = $derived(
    (open && listening.heard.passagesOf(open).at(-1)?.end) ?? lines.at(-1)?.end ?? 0,
  );
  const firstOfDay = $derived(
    open?.clock.moments.findIndex(({ videoTime }) => (videoTime ?? -1) >= (hearing?.dayBegins ?? Infinity)) ??
      -1,
  );
  /** Another game starts with the dialog closed. */
  let asking = $derived(Boolean(void open));

  function knownNames(): string[] {
    const named = open?.game.players.map(({ name }) => name).filter((name) => !isVoiceLabel(name)) ?? [];
    return [...new Set([...named, ...(hearing?.names ?? [])])];
  }
</script>

{#if open && (open.recording || hearing)}
  <div class="row small tools">
    {#if listening.subject === open}
      <span class="muted">{listening.lane.progress?.label}</span>
    {:else if hearing?.unfinished}
      <span>Transcribed up to {formatTime(heardUntil)}.</span>
      {#if open.recording}
        <button class="primary" disabled={listening.lane.busy} onclick={() => listening.transcribe(open)}>
          Go on transcribing
        </button>
      {:else if open.awaited}
        <span>Drop {open.awaited.name} on the page to go on.</span>
      {/if}
    {:else if open.recording && isTranscribed}
      <!-- Transcribing hears the whole recording, of which a game cut from an evening is only a stretch. -->
      {#if !open.game.evening}
        <button aria-haspopup="dialog" onclick={() => (asking = true)}>Transcribe again</button>
      {/if}
    {:else if open.recording}
      <button
        title="Finds the transcript’s offset, and any times and speakers that it lacks. Its words stay as they are."
        disabled={listening.lane.busy}
        onclick={() => listening.fit(open)}
      >
        Fit to the recording
      </button>
      {#await missingBytes(listening.model) then bytes}
        {#if bytes}<span class="muted">Downloads {formatBytes(bytes)}</span>{/if}
      {/await}
    {/if}
    {#if hearing?.dayBegins !== undefined && firstOfDay >= 0}
      <button onclick={() => playback.select(firstOfDay)}>
        The day begins at {formatTime(hearing.dayBegins - (open.game.evening?.start ?? 0))}
      </button>
    {/if}
  </div>

  {#if asking && open.recording}
    <Dialog title="Transcribe again" onclose={() => (asking = false)}>
      <p>
        It listens for these names. The lines that you corrected, labelled or deleted stay as you left them.
      </p>
      <WishesForm
        action="Transcribe"
        given={{ speakers: hearing?.speakers, names: knownNames() }}
        seconds={open.recording.info.duration}
        onsubmit={(wishes) => ((asking = false), listening.transcribe(open, wishes))}
      />
    </Dialog>
  {/if}
{/if}

<style>
  .tools:not(:has(*)) {
    display: none;
  }
</style>
