import { Fragment, type ReactElement, useEffect, useState } from "react";
import { type Cell, MOST } from "@/state/lab/cells";
import type { Slot } from "@/state/lab/editing";
import host from "@/kit/frame/host.module.css";
import { ScopeContext, useScope } from "@/kit/frame/scope";
import { classes } from "@/kit/layout/Box";
import { Stack } from "@/kit/layout/layout";
import { AddCell } from "./AddCell";
import { bringIntoView } from "./bring-into-view";
import { CellTools, type Tool } from "./CellTools";
import styles from "./Cells.module.css";
import { LabBoundary } from "./LabBoundary";
import { CellBody } from "./cells/CellBody";
import { relatedCells } from "./related-cells";
import { useText } from "./text";
import { useEditor } from "./use-editor";

const idOf = (key: number): string => `cell-${key}`;

/** The cells of the open notebook, each with its tools. */
export function Cells(): ReactElement {
  const t = useText();
  const { locale } = useScope();
  const { editing, act } = useEditor();
  const { slots } = editing.draft;
  const full = slots.length >= MOST.cells;
  const numbered = slots.filter(({ cell }) => cell.kind === "game").length > 1;
  const [insertingAfter, insertAfter] = useState<number>();
  const [touchedGuess, touchGuess] = useState<number>();

  const [wanted, goTo] = useState<{ key: number | undefined }>();
  useEffect(() => {
    if (wanted === undefined) return;
    const place = document.getElementById(wanted.key === undefined ? "cells" : idOf(wanted.key));
    (place?.querySelector<HTMLElement>("textarea:empty") ?? place)?.focus({ preventScroll: true });
    place?.scrollIntoView({ block: "nearest" });
  }, [wanted]);

  const add = (at: number, cell: Cell): void => {
    act({ type: "add", at, cell });
    insertAfter(undefined);
    goTo({ key: editing.nextKey });
  };

  function apply(tool: Tool, { key }: Slot, index: number): void {
    if (tool === "insert") {
      insertAfter(insertingAfter === key ? undefined : key);
    } else if (tool === "up" || tool === "down") {
      act({ type: "move", key, by: tool === "up" ? -1 : 1 });
      const pressed = document.activeElement;
      requestAnimationFrame(() => pressed?.scrollIntoView({ block: "nearest" }));
    } else {
      act({ type: tool, key });
      goTo({
        key: tool === "copy" ? editing.nextKey : (slots[index + 1] ?? slots[index - 1])?.key,
      });
    }
  }

  function show(slot: Slot, index: number): ReactElement {
    const { key, cell } = slot;
    const related = relatedCells(slots, index, touchedGuess);
    const kind = t(`kind.${cell.kind}`);
    const number = related.games.length;
    const about = cell.kind === "game" ? "gameNumber" : "about";
    const ofOneGame =
      numbered && number > 0 && ["game", "picture", "guess", "table"].includes(cell.kind);
    const touch = cell.kind === "guess" ? () => touchGuess(key) : undefined;

    const showOnPicture = (picture: Cell): void => {
      if (related.picture === undefined) {
        add(index + 1, picture);
        return;
      }
      act({ type: "change", key: related.picture.key, cell: picture });
      goTo({ key: related.picture.key });
    };

    return (
      <Fragment key={key}>
        <div
          id={idOf(key)}
          className={styles.cell}
          role="group"
          aria-label={t("cell", { number: index + 1, kind })}
          tabIndex={-1}
          data-kind={cell.kind}
          onFocus={touch}
          onPointerDown={touch}
        >
          <p className="kicker" aria-hidden="true">
            {ofOneGame ? t(about, { kind, number }) : kind}
          </p>
          <div className={classes(host.figure, host.unshared, styles.body)}>
            <ScopeContext value={{ id: idOf(key), locale, slug: "lab" }}>
              <LabBoundary>
                <CellBody
                  cell={cell}
                  related={related}
                  onChange={(changed, swap) => act({ type: "change", key, cell: changed, swap })}
                  onShow={full && related.picture === undefined ? undefined : showOnPicture}
                />
              </LabBoundary>
            </ScopeContext>
          </div>
          <CellTools
            idle={{ up: index === 0, down: index === slots.length - 1, copy: full }}
            inserting={insertingAfter === key}
            onUse={(tool) => apply(tool, slot, index)}
          />
        </div>
        {insertingAfter === key && (
          <div ref={bringIntoView}>
            <AddCell full={full} onAdd={(fresh) => add(index + 1, fresh)} />
          </div>
        )}
      </Fragment>
    );
  }

  return (
    <Stack id="cells" className={styles.cells} tabIndex={-1}>
      {slots.map(show)}
      <AddCell full={full} onAdd={(fresh) => add(slots.length, fresh)} />
    </Stack>
  );
}
