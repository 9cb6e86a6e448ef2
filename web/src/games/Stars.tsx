import "./stars.css";
import type { JSX } from "preact";
import { t } from "../i18n";

const STAR = "M12 2l3 6.6 7 .8-5.2 4.9 1.4 7.2-6.2-3.6-6.2 3.6 1.4-7.2L2 9.4l7-.8z";

/** Of three. Those that weren't earned are hollow. */
export function Stars({ count }: { count: number }): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={t("album.stars", { count })}>
      {[1, 2, 3].map((star) => (
        <svg key={star} viewBox="0 0 24 24" aria-hidden="true" data-earned={star <= count}>
          <path d={STAR} />
        </svg>
      ))}
    </span>
  );
}
