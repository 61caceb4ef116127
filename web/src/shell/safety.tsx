import { Component, type ReactNode } from "react";
import { Page } from "../ui/page.tsx";
import { Problem } from "../ui/states.tsx";

/** A page that fails, or whose code cannot be fetched, says so and leaves the rest of the app working. */
export class Safety extends Component<{ children: ReactNode }, { error?: unknown }> {
  override state: { error?: unknown } = {};

  static getDerivedStateFromError(error: unknown): { error: unknown } {
    return { error };
  }

  override render(): ReactNode {
    if (this.state.error === undefined) return this.props.children;
    return (
      <Page title="This page could not be shown" lead="You may be offline, or Dicewarden was just updated." narrow>
        <Problem error={this.state.error} retry={() => location.reload()} />
      </Page>
    );
  }
}
