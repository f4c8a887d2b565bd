import { type ReactElement, type ReactNode, useEffect, useRef, useState } from "react";
import { Button } from "../controls/Button";
import styles from "./Menu.module.css";
import { useScope } from "./scope";
import { useFigureText } from "./text";

const ACTIONS = [
  ["copy", "copyLink"],
  ["share", "share"],
  ["present", "present"],
] as const;

/** The tools that need not be in view. The page's script serves the buttons with `data-action`. */
export function Menu({ children }: { children?: ReactNode }): ReactElement {
  const t = useFigureText();
  const { id } = useScope();
  const [open, setOpen] = useState(false);
  const root = useRef<HTMLDivElement>(null);

  const close = (): void => {
    setOpen(false);
    root.current?.querySelector("button")?.focus();
  };

  useEffect(() => {
    if (!open) return undefined;
    const leave = ({ target }: Event): void => {
      if (!root.current?.contains(target as Node)) setOpen(false);
    };
    document.addEventListener("pointerdown", leave);
    document.addEventListener("focusin", leave);
    return () => {
      document.removeEventListener("pointerdown", leave);
      document.removeEventListener("focusin", leave);
    };
  }, [open]);

  return (
    <div
      ref={root}
      className={styles.menu}
      onKeyDown={(event) => {
        if (!open || event.key !== "Escape") return;
        event.preventDefault();
        close();
      }}
    >
      <Button kind="quiet" aria-expanded={open} onClick={() => setOpen(!open)}>
        {t("more")}
      </Button>
      <div className={styles.panel} hidden={!open}>
        {open && children && <div className={styles.options}>{children}</div>}
        <div className={styles.actions} onClick={close}>
          {ACTIONS.map(([action, label]) => (
            <button key={action} type="button" data-action={action} data-target={id}>
              {t(label)}
            </button>
          ))}
        </div>
      </div>
    </div>
  );
}
