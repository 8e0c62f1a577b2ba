import type { ISOFile } from 'mp4box';

const HEADER = { baseOffset: 0x1, duration: 0x8, size: 0x10, flags: 0x20, baseIsMoof: 0x20000 };
const RUN = { dataOffset: 0x1, firstFlags: 0x4 };
const NOT_SYNC = 0x10000;

/** Times are in the track's own units. The names are mp4box's. */
export interface RawSample {
  offset: number;
  size: number;
  dts: number;
  cts: number;
  duration: number;
  is_sync: boolean;
}

/**
 * Adds one fragment's samples of a track. mp4box's own list keeps every fragment in memory, and
 * overlooks both a gap in time between fragments and the offset of any run after the first.
 */
export function addFragment(
  samples: RawSample[],
  fragment: { moof: ISOFile['moofs'][number]; start: number },
  moov: ISOFile['moov'],
  trackId: number,
): void {
  let offset = fragment.start;
  for (const { tfhd, tfdt, truns = [] } of fragment.moof.trafs ?? []) {
    const trex = moov.mvex?.trexs.find(({ track_id }) => track_id === tfhd.track_id);
    const given = (flag: number): typeof tfhd | typeof trex => (tfhd.flags & flag ? tfhd : trex);
    if (tfhd.flags & HEADER.baseOffset) offset = tfhd.base_data_offset;
    else if (tfhd.flags & HEADER.baseIsMoof) offset = fragment.start;
    const base = offset;
    const last = samples.at(-1);
    let dts = tfdt?.baseMediaDecodeTime ?? (last ? last.dts + last.duration : 0);
    for (const run of truns) {
      if (run.flags & RUN.dataOffset) offset = base + run.data_offset;
      for (let index = 0; index < run.sample_count; index++) {
        const size = run.sample_size[index] ?? given(HEADER.size)?.default_sample_size ?? 0;
        const duration = run.sample_duration[index] ?? given(HEADER.duration)?.default_sample_duration ?? 0;
        const firstFlags = index === 0 && run.flags & RUN.firstFlags ? run.first_sample_flags : undefined;
        const flags = run.sample_flags[index] ?? firstFlags ?? given(HEADER.flags)?.default_sample_flags ?? 0;
        const cts = dts + (run.sample_composition_time_offset[index] ?? 0);
        if (tfhd.track_id === trackId)
          samples.push({ offset, size, dts, cts, duration, is_sync: !(flags & NOT_SYNC) });
        offset += size;
        dts += duration;
      }
    }
  }
}
