<script lang="ts">
  import { percent } from '../../../charts/marks';
  import { phone, use } from '../../../session';
  import { TrySentence } from '../../text';
  import { VoteState } from '../../votes';
  import type { Audience } from '../audience.svelte';
  import Slide from '../Slide.svelte';
  import Speaker from '../Speaker.svelte';
  import VoteRing from '../VoteRing.svelte';
  import { forecastAfter, forecastIf, mostMovedCandidate, swingVote, type Supposed } from '../what-if';

  /** Two graphs of more players than this cannot be read side by side. */
  const MOST_IN_TWO_GRAPHS = 6;
  /** A longer sentence is set in smaller type. */
  const FULL_SIZE_CHARACTERS = 75;

  /** The sentence is supposed to follow the game's first `heard` lines. */
  let { audience, heard }: { audience: Audience; heard: number } = $props();
  const votes = use(VoteState);
  const { players } = $derived(votes);
  const names = $derived(players.map(({ name }) => name));
  const before = $derived(forecastAfter(votes, heard));

  const swing = $derived(before && swingVote(before));
  /** For a room that offers nothing. A phone gets none, because reading it would fetch the model. */
  const example = $derived.by(() => {
    const target = names[swing?.candidate ?? -1];
    return phone.current
      ? ''
      : target
        ? `${target} is the werewolf. I’m voting for ${target}.`
        : 'Who did you rob?';
  });
  const sentence = $derived(audience.sentence ?? example);
  const speaker = $derived(
    audience.speaker === undefined ? (names[swing?.voter ?? 0] ?? null) : audience.speaker,
  );
  const size = $derived(Math.max(1, 1.5 * Math.min(1, Math.sqrt(FULL_SIZE_CHARACTERS / sentence.length))));

  let supposed = $state.raw<Supposed | null>(null);
  const voter = $derived(names.indexOf(supposed?.line.speaker ?? ''));
  const after = $derived(supposed && voter >= 0 ? forecastIf(votes, heard, supposed) : null);
  const candidate = $derived(before && after ? mostMovedCandidate(before, after, voter) : -1);
  const [was, is] = $derived(
    [before, after].map((one) => percent(one?.probabilities[voter]?.[candidate] ?? 0)),
  );
  const pair = $derived(was === is ? null : { voter, candidate });

  $effect(() => () => audience.cancelVoice());
</script>

<Slide title={before ? 'What if one of them said…' : 'Your turn: say something'}>
  <div class={['columns', { alone: !before }]}>
    <div class="stack sentence" style:--size="{size}rem">
      <TrySentence
        bind:sentence={() => sentence, (typed) => (audience.sentence = typed)}
        bind:chosenSpeaker={() => speaker, (name) => (audience.speaker = name)}
        onanswer={(answer) => (supposed = answer)}
      >
        {#snippet controls()}
          {#if audience.listening.hasModel}
            <button
              aria-pressed={audience.microphoneIsOn}
              disabled={audience.listening.lane.busy && !audience.microphoneIsOn}
              onclick={() => audience.toggleVoice(names)}
            >
              {audience.microphoneIsOn ? 'Speak now' : 'Voice'}
            </button>
          {/if}
        {/snippet}
      </TrySentence>
      <p class="muted keys">
        <kbd>t</kbd> to type{#if audience.listening.hasModel}, <kbd>v</kbd> to speak{/if}
      </p>
    </div>
    {#if before}
      <div class="stack tight">
        <div class="columns graphs">
          {#if !after || players.length <= MOST_IN_TWO_GRAPHS}
            <figure class="stack tight">
              <figcaption class="muted">Before</figcaption>
              <VoteRing forecast={before} selected={pair} />
            </figure>
          {/if}
          {#if after}
            <figure class="stack tight">
              <figcaption><b>After</b></figcaption>
              <VoteRing forecast={after} selected={pair} />
            </figure>
          {/if}
        </div>
        <p class="change" role="status">
          {#if pair}
            <Speaker name={names[voter] ?? null} /> <span>votes for</span>
            <Speaker name={names[candidate] ?? null} />
            <b class="large"><span class="muted">{was} →</span> {is}</b>
          {:else if after}
            <span class="muted">That leaves the speaker’s own vote as it was.</span>
          {:else}
            <span class="muted">Give a sentence to a player, and the votes move.</span>
          {/if}
        </p>
      </div>
    {/if}
  </div>
</Slide>

<style>
  .columns {
    --columns: 18rem minmax(0, 1fr);
  }
  .alone {
    --columns: minmax(0, 1fr);
  }
  .sentence {
    --sentence-lines: 7;
  }
  .sentence :global(textarea) {
    flex-basis: 100%;
    font-size: var(--size);
  }
  .alone .sentence :global(textarea) {
    --sentence-lines: 5;
    font-size: calc(1.4 * var(--size));
  }
  .sentence :global(select) {
    max-width: 10em;
  }
  .keys {
    margin-top: auto;
  }
  .columns.graphs {
    --columns: repeat(auto-fit, minmax(0, 1fr));
    gap: 1rem;
  }
  figcaption {
    text-align: center;
  }
  .change {
    display: flex;
    align-items: baseline;
    justify-content: center;
    gap: 0.35rem;
    min-height: 1.8rem;
    white-space: nowrap;
  }
  .change :global(.one-line) {
    flex: none;
    max-width: 8.5em;
  }
  @media (hover: none) {
    .keys {
      display: none;
    }
  }
  @media (orientation: portrait) {
    .change {
      flex-wrap: wrap;
      white-space: normal;
    }
  }
</style>
