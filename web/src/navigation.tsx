import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Session } from "./connection";
import { t } from "./i18n";
import { Icon } from "./ui";
import { pushPage } from "./ui/back";

/** Commands that prepare a new room before it is shown. */
export type Setup = (session: Session) => Promise<unknown>;

export interface Place {
  /** Below the server's base, without slashes at its ends. */
  path: string;
  /** What the server said of the address that it was asked for. */
  verdict?: string;
  setup?: Setup;
}

/** A list's link must open on a server and on the pocket's site alike. */
const isInFragment = (path: string): boolean => POCKET || /^practice\b/.test(path);

/** A file or a static host has only the one page, so the pocket keeps its path in the fragment. */
export function addressOf(path: string): string {
  return isInFragment(path) ? `#/${path.replace("#", "&")}` : path || ".";
}

function currentPath(): string {
  const inFragment = location.hash.match(/^#\/([^&]*)/)?.[1] ?? "";
  if (isInFragment(inFragment)) return inFragment;
  return location.pathname.slice(new URL(document.baseURI).pathname.length).replace(/\/$/, "");
}

export const place = signal<Place>({ path: currentPath(), verdict: document.body.dataset.page });

addEventListener("popstate", () => {
  if (currentPath() !== place.value.path) place.value = { path: currentPath() };
});

/** Changes the page without loading it, so that a token which could not be stored comes along. */
export function navigate(path: string, setup?: Setup): void {
  pushPage(new URL(addressOf(path), document.baseURI));
  place.value = { path, setup };
  scrollTo(0, 0);
}

interface PageLinkProps {
  to: string;
  class?: string;
  children: ComponentChildren;
}

export function PageLink({ to, class: look = "button", children }: PageLinkProps) {
  function follow(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    navigate(to);
  }

  return (
    <a class={look} href={addressOf(to)} onClick={follow}>
      {children}
    </a>
  );
}

export function HomeLink() {
  return (
    <PageLink to="">
      <Icon name="back" />
      {t("start.home")}
    </PageLink>
  );
}
