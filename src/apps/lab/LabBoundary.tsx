import { Component, type ReactElement, type ReactNode } from "react";
import { Button } from "@/kit/controls/Button";
import { useFigureText } from "@/kit/frame/text";
import { Cluster } from "@/kit/layout/layout";
import styles from "./Lab.module.css";
import { useText } from "./text";
import { useEditor } from "./use-editor";

interface CatcherProps {
  /** A change of it tries the children again. */
  readonly version: unknown;
  readonly fallback: (retry: () => void) => ReactNode;
  readonly children: ReactNode;
}

class Catcher extends Component<CatcherProps, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override componentDidUpdate({ version }: CatcherProps, { failed }: { failed: boolean }): void {
    if (failed && version !== this.props.version) this.retry();
  }

  retry = (): void => this.setState({ failed: false });

  override render(): ReactNode {
    return this.state.failed ? this.props.fallback(this.retry) : this.props.children;
  }
}

interface Props {
  readonly around?: "cell" | "page";
  /** What else is offered once the children have failed. */
  readonly actions?: ReactNode;
  readonly children: ReactNode;
}

/**
 * An error stops here, and the next edit or undo tries again. Unlike a figure, a cell shows no
 * static picture in its place, which would be of another rule.
 */
export function LabBoundary({ around = "cell", actions, children }: Props): ReactElement {
  const t = useText();
  const shared = useFigureText();
  const { editing } = useEditor();
  const fallback = (retry: () => void): ReactElement => (
    <Cluster justify="start" className={styles.notice}>
      <p className="problem" role="alert">
        {t(`broken.${around}`)}
      </p>
      {actions}
      <Button onClick={retry}>{shared("tryAgain")}</Button>
    </Cluster>
  );
  return (
    <Catcher version={editing.draft} fallback={fallback}>
      {children}
    </Catcher>
  );
}
