import "./print.css";
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../i18n";
import { PageLink } from "../navigation";
import { Icon } from "../ui";

/** The bar of a page outside any room. Its title also names the tab, and with that a saved PDF. */
export function PageHead({ title, children }: { title: string; children?: ComponentChildren }): JSX.Element {
  useEffect(() => {
    document.title = `Sandglass · ${title}`;
    return () => {
      document.title = "Sandglass";
    };
  }, [title]);
  return (
    <header class="page-head">
      <PageLink to="" class="button button-ghost">
        <Icon name="back" />
        <span class="sr-only">{t("start.home")}</span>
      </PageLink>
      <h1>{title}</h1>
      {children}
    </header>
  );
}
