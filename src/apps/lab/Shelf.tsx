import { type ReactElement, use, useId, useState } from "react";
import type { CellOf } from "@/state/lab/cells";
import type { NotebookEntry } from "@/state/lab/storage";
import { useScope } from "@/kit/frame/scope";
import { type Rect, rects } from "@/kit/plot/shapes";
import { useJob } from "@/kit/worker/use-job";
import styles from "./Lab.module.css";
import { resetAddress } from "./address";
import { gameInBrief } from "./game-name";
import { LabDataContext } from "./lab-data";
import { labWorker } from "./lab-worker";
import { useText } from "./text";
import { useEditor } from "./use-editor";

const firstGame = ({ notebook }: NotebookEntry): CellOf<"game"> | undefined =>
  notebook.cells.find((cell) => cell.kind === "game");

interface ThumbnailProps {
  /** Absent until it has been worked out. */
  readonly losing: readonly boolean[] | undefined;
  readonly sketch: string | undefined;
  readonly title: string;
}

/** A map of the losing positions. A game without one has its sketch, or else the notebook's initial. */
function Thumbnail({ losing, sketch, title }: ThumbnailProps): ReactElement {
  if (!losing?.includes(true)) {
    if (sketch) return <i aria-hidden="true" dangerouslySetInnerHTML={{ __html: sketch }} />;
    return <i aria-hidden="true">{losing && Array.from(title)[0]}</i>;
  }
  const side = Math.sqrt(losing.length);
  const squares = losing.flatMap((lost, at): Rect[] =>
    lost ? [[(at % side) + 0.08, Math.floor(at / side) + 0.08, 0.84, 0.84]] : [],
  );
  return (
    <i aria-hidden="true">
      <svg viewBox={`0 0 ${side} ${side}`} fill="var(--lose)">
        <path d={rects(squares)} />
      </svg>
    </i>
  );
}

/** The reader's notebooks, the latest first, each with its first game and when it was changed. */
export function Shelf(): ReactElement {
  const t = useText();
  const prefix = useId();
  const { locale } = useScope();
  const { games, sketches } = use(LabDataContext);
  const { id: openId, notebooks, unsaved, open } = useEditor();
  const dates = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" });

  const [drawn, setDrawn] = useState<Readonly<Record<string, readonly boolean[]>>>({});
  const wanted = notebooks
    .flatMap((entry) => firstGame(entry) ?? [])
    .filter((game) => !(JSON.stringify(game) in drawn));
  const job = useJob(labWorker, "thumbnails", wanted.length > 0 ? wanted : undefined);
  if (job.stage === "done") {
    const fresh = wanted.map((game, at) => [JSON.stringify(game), job.result[at] ?? []] as const);
    setDrawn({ ...drawn, ...Object.fromEntries(fresh) });
  }

  function card(entry: NotebookEntry, index: number): ReactElement {
    const { id, notebook, changed } = entry;
    const game = firstGame(entry);
    const name = game && Object.hasOwn(games, game.game) && gameInBrief(locale, game);
    const title = notebook.title || t("untitled");
    const when = new Date(changed);
    const about = `${prefix}-${index}`;
    return (
      <button
        key={id}
        type="button"
        aria-labelledby={`${about}-title`}
        aria-describedby={about}
        aria-current={id === openId || undefined}
        onClick={() => {
          if (id === openId) return;
          resetAddress();
          open(notebook, id);
        }}
      >
        <Thumbnail
          losing={game ? drawn[JSON.stringify(game)] : []}
          sketch={name ? sketches[game.game] : undefined}
          title={title}
        />
        <b id={`${about}-title`}>
          {unsaved.some((other) => other.id === id) ? t("unsaved", { title }) : title}
        </b>
        <span id={about}>
          <span>{name}</span> <span>{when.getTime() > 0 && dates.format(when)}</span>
        </span>
      </button>
    );
  }

  return (
    <div role="group" aria-label={t("notebooks")}>
      <p className="kicker">{t("notebooks")}</p>
      <div className={`${styles.books ?? ""} ${styles.shelf ?? ""}`}>{notebooks.map(card)}</div>
    </div>
  );
}
