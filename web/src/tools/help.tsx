import type { ReactNode } from "react";
import { useParams } from "wouter";
import { NoSuchPage } from "../shell/gate.tsx";
import { Page } from "../ui/page.tsx";
import { Manual, useManual } from "./manual.tsx";

export default function HelpPage(): ReactNode {
  const path = useParams<{ page: string }>().page.replaceAll("~", "/");
  const manual = useManual(path);
  if (manual === undefined) return <NoSuchPage />;
  return (
    <Page title={manual.title} narrow>
      <Manual path={path} text={manual.text} />
    </Page>
  );
}
