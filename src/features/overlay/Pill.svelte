<script lang="ts">
  import type { Point } from '../../analysis/edits/marks';
  import { clipped, textWidth } from '../../charts/marks';
  import type { Size } from '../../media/picture';
  import { fontSizeIn } from './scene-layout';

  /** Words on a plate around `at`, kept inside the picture. */
  interface Props {
    text: string;
    at: Point;
    picture: Size;
    room?: number;
    colour?: string;
    ink?: string;
  }

  let { text, at, picture, room = picture.width, colour = '#10131ce0', ink = '#fff' }: Props = $props();
  const fontSize = $derived(fontSizeIn(picture));
  const shown = $derived(clipped(text, Math.max(room, 5 * fontSize), fontSize));
  const [width, height] = $derived([textWidth(shown, fontSize) + fontSize, 1.5 * fontSize]);
  const x = $derived(Math.max(0, Math.min(picture.width - width, at.x - width / 2)));
  const y = $derived(Math.max(0, Math.min(picture.height - height, at.y - height / 2)));
</script>

<rect {x} {y} {width} {height} rx={height / 2} fill={colour} />
<text x={x + width / 2} y={y + height / 2} dy="0.35em" font-size={fontSize} fill={ink}>{shown}</text>

<style>
  text {
    font-weight: 650;
    text-anchor: middle;
  }
</style>
