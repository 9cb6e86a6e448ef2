import type { ComponentChildren } from "preact";
import { Picture } from "./Picture";

interface NoticeProps {
  picture: string;
  title: string;
  text?: string;
  children?: ComponentChildren;
}

/** A page with one card: what has happened, and what to do now. */
export function Notice({ picture, title, text, children }: NoticeProps) {
  return (
    <main class="notice-page">
      <div class="card notice">
        <Picture name={picture} />
        <h1>{title}</h1>
        {text && <p role="status">{text}</p>}
        {children}
      </div>
    </main>
  );
}
