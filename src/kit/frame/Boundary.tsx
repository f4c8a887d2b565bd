import { Component, type ReactElement, type ReactNode, useState } from "react";
import { Button } from "../controls/Button";
import styles from "./Boundary.module.css";
import { resetFigure } from "./reset";
import { useScope } from "./scope";
import { useFigureText } from "./text";

function Broken({ picture, onRetry }: { picture: string; onRetry: () => void }): ReactElement {
  const t = useFigureText();
  const scope = useScope();
  const retry = (): void => {
    resetFigure(scope);
    onRetry();
  };
  return (
    <>
      {/* The page's own markup, as it was built. Nothing that a reader wrote is in it. */}
      <div data-failed="" dangerouslySetInnerHTML={{ __html: picture }} />
      <div className={styles.broken} role="alert">
        <p>{t("broken")}</p>
        <Button onClick={retry}>{t("tryAgain")}</Button>
      </div>
    </>
  );
}

class Catcher extends Component<{ picture: string; children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override render(): ReactNode {
    const { picture, children } = this.props;
    if (!this.state.failed) return children;
    return <Broken picture={picture} onRetry={() => this.setState({ failed: false })} />;
  }
}

function staticPicture(id: string): string {
  if (import.meta.env.SSR) return "";
  const frame = document.getElementById(id)?.querySelector("[data-frame]:not([data-live])");
  return frame?.outerHTML ?? "";
}

/** A figure that throws goes back to its static picture, and offers a retry. The page lives on. */
export function Boundary({ children }: { children: ReactNode }): ReactElement {
  const { id } = useScope();
  const [picture] = useState(() => staticPicture(id));
  return <Catcher picture={picture}>{children}</Catcher>;
}
