<script lang="ts">
  import { greatest } from 'd3';
  import { untrack } from 'svelte';
  import { renameSpeaker } from '../../analysis/edits/players';
  import { suggestNames } from '../../analysis/hearing/names';
  import CommitField from '../../controls/CommitField.svelte';
  import { isVoiceLabel, speakerIsGuessed, withHearing } from '../../game/voices';
  import { counted } from '../../game/wording';
  import { Playback, use, type OpenGame } from '../../session';
  import { MOST_VOICES } from '../../speech/passage';
  import { Listening } from './listening.svelte';

  const USUAL_CLIP_SECONDS = 4;

  /** Mounted anew for each game. */
  let { shown }: { shown: OpenGame } = $props();
  const open = untrack(() => shown);
  const [listening, playback] = [use(Listening), use(Playback)];
  const { game } = $derived(open);
  const suggestions = $derived(suggestNames(game));
  let refusal = $state<string | null>(null);
  let clipEnds = $state<number | null>(null);
  const isNew = untrack(
    () => open.game.players.length === 0 || open.game.players.some(({ name }) => isVoiceLabel(name)),
  );

  /** Each player who is known by voice, with their longest line for a clip. */
  const voices = $derived.by(() => {
    const isGuessed = speakerIsGuessed(game);
    return game.players.flatMap(({ name, aliases }) => {
      const own = [...game.utterances.entries()].filter(([, { speaker }]) => speaker === name);
      const clip = greatest(
        own.filter(([, line]) => isGuessed(line)),
        ([, { text }]) => text.length,
      );
      // The key outlasts a rename, so that the focus does.
      return clip ? [{ key: aliases?.find(isVoiceLabel) ?? name, name, lines: own.length, clip }] : [];
    });
  });

  function rename(from: string, to: string): void {
    if (to.trim()) refusal = open.tryEdit((old) => renameSpeaker(old, from, to));
  }

  function recount(typed: string): void {
    const speakers = Math.min(MOST_VOICES, Math.round(Number(typed)));
    open.edit((old) => withHearing(old, { speakers: speakers > 0 ? speakers : undefined }), 'machine');
  }

  function playClip([index, { start, end }]: (typeof voices)[number]['clip']): void {
    playback.select(index);
    clipEnds = playback.time + (start !== null && end !== null ? end - start : USUAL_CLIP_SECONDS);
    playback.play();
  }

  $effect(() => {
    if (clipEnds === null || playback.time < clipEnds) return;
    // Far past the clip, the user has moved the playhead.
    if (playback.time < clipEnds + 1) playback.pause();
    clipEnds = null;
  });
</script>

{#if voices.length > 0}
  <details class="panel" open={isNew}>
    <summary>
      <b>Who is who?</b>
      <span class="muted small">
        Play each voice and name it. Correct a few lines’ speakers, and the rest are sorted again.
      </span>
    </summary>
    <div class="row voices">
      {#each voices as { key, name, lines, clip } (key)}
        {const suggestion = $derived(suggestions.get(name))}
        <div class="row tight voice" role="group" aria-label={key}>
          <button
            aria-label="Play {name}"
            title={clip[1].text}
            disabled={!open.recording}
            onclick={() => playClip(clip)}
          >
            ▶
          </button>
          <CommitField
            aria-label="Who is {key}?"
            title={counted(lines, 'line')}
            placeholder={name}
            list="told-names"
            value={isVoiceLabel(name) ? '' : name}
            oncommit={(typed) => rename(name, typed)}
          />
          {#if suggestion}
            <button
              title="The others seem to call this player {suggestion}"
              onclick={() => rename(name, suggestion)}
            >
              {suggestion}?
            </button>
          {/if}
        </div>
      {/each}
      {#if listening.heard.passagesOf(open).length > 0}
        <label class="row tight small count">
          How many play
          <CommitField
            type="number"
            min="1"
            max={MOST_VOICES}
            placeholder="guess"
            value={String(game.hearing?.speakers ?? '')}
            oncommit={recount}
          />
        </label>
      {/if}
    </div>
    <datalist id="told-names">
      {#each new Set(game.hearing?.names) as name (name)}<option value={name}></option>{/each}
    </datalist>
    {#if refusal}<p class="problem" role="alert">{refusal}</p>{/if}
  </details>
{/if}

<style>
  details {
    padding-block: 0.35rem;
  }
  summary {
    cursor: pointer;
  }
  .voices {
    column-gap: 1rem;
    margin-top: 0.3rem;
  }
  .voice :global(input) {
    width: 7.5rem;
  }
  .count {
    margin-inline-start: auto;
  }
  .count :global(input) {
    width: 5rem;
  }
</style>
