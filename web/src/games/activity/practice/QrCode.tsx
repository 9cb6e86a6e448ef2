import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import qrcode from "qrcode-generator";
import { t } from "../../../i18n";

/** A code of 137 squares a side, each of which still gets four pixels of a projector's 720. */
export const MAX_QR_LENGTH = 1732;
const QUIET_ZONE = 4;

function draw(text: string): { size: number; path: string } {
  // A screen has no stains, so larger squares help more than error correction.
  const code = qrcode(0, "L");
  code.addData(text);
  code.make();
  const count = code.getModuleCount();
  let path = "";
  for (let row = 0; row < count; row++) {
    for (let column = 0; column < count; column++) {
      if (code.isDark(row, column)) path += `M${column + QUIET_ZONE} ${row + QUIET_ZONE}h1v1h-1z`;
    }
  }
  return { size: count + 2 * QUIET_ZONE, path };
}

export function QrCode({ link }: { link: string }): JSX.Element {
  const { size, path } = useMemo(() => draw(link), [link]);
  return (
    <svg class="practice-qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t("practice.scan")}>
      <rect width={size} height={size} fill="#fff" />
      <path d={path} shape-rendering="crispEdges" />
    </svg>
  );
}
