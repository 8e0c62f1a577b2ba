<script lang="ts">
  import { boardOf } from '../../../analysis/claims/board';
  import { saidIn } from '../../../analysis/said-moves';
  import { playerColour } from '../../../charts/palette';
  import { Results, use } from '../../../session';
  import { VoteState } from '../../votes';
  import { endingOf } from '../picks';
  import Slide from '../Slide.svelte';
  import Speaker from '../Speaker.svelte';

  /** With more players than this, a card has room for its last claim alone. */
  const MOST_WITH_STORIES = 6;
  const LONGEST_STORY = 3;

  const [results, votes] = [use(Results), use(VoteState)];
  const few = $derived(votes.players.length <= MOST_WITH_STORIES);
  const stories = $derived.by(() => {
    const { game, players } = votes;
    if (!game) return [];
    const said = saidIn(game, results.predictions).filter(({ line }) => line < endingOf(game));
    return boardOf(
      players.map(({ name }) => name),
      said,
    ).rows.map(({ name, claims }) => ({
      name,
      roles: claims
        .flatMap(({ role, turn }) => (role && (turn === 'first' || turn === 'changed') ? [role] : []))
        .slice(few ? -LONGEST_STORY : -1),
    }));
  });
</script>

<Slide>
  <div class="stack centred question">
    <h1 class="huge">Who will be voted out?</h1>
    <p class="large muted">Hands up for each player</p>
    <ul class={{ few }}>
      {#each stories as { name, roles }, place (name)}
        <li style:border-color={playerColour(place)}>
          <span class={['row', { large: few }]}><Speaker {name} /></span>
          {#each roles as role, turn (turn)}
            <span class="one-line"><span class="muted">{turn ? 'then' : 'claims'}</span> {role}</span>
          {:else}
            <span class="muted">no claim</span>
          {/each}
        </li>
      {/each}
    </ul>
  </div>
</Slide>

<style>
  .question {
    flex: 1;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.5rem;
    width: 100%;
    margin-top: 0.5rem;
    text-align: start;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    width: 11.9rem;
    padding: 0.2rem 0.5rem;
    background: var(--raised);
    border-inline-start: 0.25rem solid;
    border-radius: 0.3rem;
  }
  .few {
    gap: 1rem;
    margin-top: 1.2rem;
  }
  .few li {
    width: 14.5rem;
    padding: 0.7rem 1rem;
  }
</style>
