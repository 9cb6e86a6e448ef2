/** In a mesh a device encodes and uploads its video once for each of the others. */

export type VideoQuality = Pick<RTCRtpEncodingParameters, "maxBitrate" | "scaleResolutionDownBy">;

const SMALL: VideoQuality = { maxBitrate: 100_000, scaleResolutionDownBy: 3 };
const LARGE_BITS_PER_S = 700_000;
const UPLOAD_BITS_PER_S = 2_500_000;
const VIEWERS_AT_FULL_SIZE = 4;

/** A featured video shrinks as its viewers grow, so that all copies together cost about the same. */
export function videoQuality(featured: boolean, viewers: number): VideoQuality {
  if (!featured) return SMALL;
  return {
    maxBitrate: Math.round(Math.min(LARGE_BITS_PER_S, UPLOAD_BITS_PER_S / viewers)),
    scaleResolutionDownBy: Math.max(1, Math.sqrt(viewers / VIEWERS_AT_FULL_SIZE)),
  };
}
