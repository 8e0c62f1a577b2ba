<script lang="ts" module>
  export interface Room {
    width: number;
    height: number;
    fontSize: number;
    leastFont: number;
  }
</script>

<script lang="ts">
  import { leastFontIn } from '../../controls/least-font';

  /** A chart that fills what its slide leaves, with no title or tools of its own. */
  let { draw }: { draw: (svg: SVGSVGElement, room: Room) => void } = $props();
  let box = $state.raw<DOMRectReadOnly>();

  function fill(svg: SVGSVGElement): void {
    if (!box?.width || !svg.parentElement) return;
    draw(svg, {
      width: Math.floor(box.width),
      height: Math.floor(box.height),
      fontSize: parseFloat(getComputedStyle(svg.parentElement).fontSize),
      leastFont: leastFontIn(svg.parentElement),
    });
  }
</script>

<div bind:contentRect={box}><svg {@attach fill}></svg></div>

<style>
  div {
    flex: 1;
    min-height: 0;
    contain: size;
  }
  svg {
    display: block;
    overflow: visible;
  }
  @media (orientation: portrait) {
    div {
      min-height: 19rem;
    }
  }
</style>
