import { compareFeature } from '../features/compare';
import { datasetFeature } from '../features/dataset';
import { exportFeature } from '../features/export';
import { fusionFeature } from '../features/fusion';
import { howFeature } from '../features/how';
import { intakeFeature } from '../features/intake';
import { keepingFeature } from '../features/keeping';
import { libraryFeature } from '../features/library';
import { movesFeature } from '../features/moves';
import { offlineFeature } from '../features/offline';
import { overlayFeature } from '../features/overlay';
import { presentFeature } from '../features/present';
import { recapFeature } from '../features/recap';
import { shareFeature } from '../features/share';
import { soundFeature } from '../features/sound';
import { textFeature } from '../features/text';
import { transcriptFeature } from '../features/transcript';
import { videoFeature } from '../features/video';
import { votesFeature } from '../features/votes';
import type { Session } from '../session';

/** The only list of features. Each may be handed the state of those above it. */
export function addFeatures(session: Session): void {
  const { add } = session.registry;
  const { intake, hosted } = add(intakeFeature(session));
  const { keeper } = add(keepingFeature(session));
  const { dataset } = add(datasetFeature(session));
  const { text } = add(textFeature(session));
  const { listening } = add(soundFeature({ ...session, keeper, text }));
  const { video } = add(videoFeature({ ...session, text, listening }));
  const { fusion } = add(fusionFeature({ ...session, dataset, text, video }));
  add(votesFeature(session));
  add(transcriptFeature());
  add(movesFeature(session));
  add(overlayFeature());
  add(libraryFeature({ ...session, text, video, fusion }));
  add(compareFeature({ ...session, text }));
  add(recapFeature());
  add(exportFeature(session));
  add(shareFeature({ ...session, intake, hosted }));
  add(offlineFeature(session));
  add(howFeature());
  add(presentFeature({ ...session, keeper }));
}
