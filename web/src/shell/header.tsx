import { type ReactNode, useState } from "react";
import { useAccount } from "../api/account.ts";
import { HOSTED } from "../api/client.ts";
import { usePath } from "./location.ts";

type Link = [path: string, text: string];

const SHARED: Link[] = [
  ["/turns", "My turn"],
  ["/communities", "Communities"],
];
const LINKS: Link[] = [
  ["/", "Tally"],
  ["/fight", "Fight"],
  ...(HOSTED ? SHARED : []),
  ["/odds", "Odds"],
  ["/rulebooks", "Rulebooks"],
  ["/editor", "Write rules"],
  ["/roll", "Roll"],
  ["/verify", "Verify"],
];

export function Header(): ReactNode {
  const path = usePath();
  const { account } = useAccount();
  // On a phone the links fold away, and going anywhere folds them again.
  const [open, setOpen] = useState(false);
  const link = ([to, text]: Link, className?: string): ReactNode => (
    <a
      key={to}
      href={`#${to}`}
      className={className}
      aria-current={path === to || (to !== "/" && path.startsWith(to)) ? "page" : undefined}
      onClick={() => setOpen(false)}
    >
      {text}
    </a>
  );
  return (
    <header className="masthead">
      <a className="brand" href="#/">
        <img src="icon.svg" alt="" width="30" height="30" />
        Dicewarden
      </a>
      <button type="button" className="menu" aria-expanded={open} aria-controls="menu" onClick={() => setOpen(!open)}>
        Menu
      </button>
      <nav id="menu" aria-label="Main" data-open={open}>
        {LINKS.map((each) => link(each))}
        {account && link(["/account", account.username], "me")}
        {HOSTED && account === null && link(["/log-in", "Log in"], "me")}
      </nav>
    </header>
  );
}
