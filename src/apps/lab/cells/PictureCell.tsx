import { type ReactElement, type ReactNode, Suspense, lazy, useState } from "react";
import type { Rows } from "@/solver/rows";
import { reachOf } from "@/solver/lab/reach";
import { richestQuantity } from "@/solver/lab/subject";
import { DRAWN, QUANTITIES } from "@/solver/lab/worth";
import { Button } from "@/kit/controls/Button";
import { Switch } from "@/kit/controls/Switch";
import { Frame } from "@/kit/frame/Frame";
import { ScopeContext, useScope } from "@/kit/frame/scope";
import { Stack } from "@/kit/layout/layout";
import type { Point } from "@/kit/plot/scales";
import { NumberBox } from "../NumberBox";
import { SlowStatus } from "../SlowStatus";
import { Downloads } from "../files/Downloads";
import { Line } from "../picture/Line";
import { Sequence } from "../picture/Sequence";
import { openingSlice } from "../picture/opening-slice";
import { claimInWords, lossesInWords, periodInWords, spotInWords } from "../picture/picture-words";
import { LARGEST_RINGED } from "../picture/plane-sizes";
import { useSpots } from "../picture/use-spots";
import { surveyRequest } from "../requests";
import { useText } from "../text";
import { useAnswer } from "../use-answer";
import { Aside } from "./Aside";
import type { HeapGameProps } from "./cell-props";
import styles from "./cells.module.css";

// It brings D3's scales, which a notebook about one heap never needs.
const Plane = lazy(() => import("../picture/Plane"));

const LAYOUTS = ["strip", "fold"] as const;
const FORMATS = ["csv", "svg", "png"] as const;
const USUAL_FOLD = 10;

/** The positions of the game above: a strip or a fold of one heap, or a map of two at a time. */
export function PictureCell(props: HeapGameProps<"picture">): ReactElement {
  const { cell, related, subject, parsed, names, onChange } = props;
  const t = useText();
  const scope = useScope();
  const request = surveyRequest(cell, subject, parsed);
  const { shows, to } = request;
  const job = useAnswer("survey", request);
  const survey = job.stage === "done" ? job.result : undefined;

  const isLine = names.length === 1;
  const fold = cell.fold && Math.min(cell.fold, to + 1);
  const { heaps: start } = parsed.position as Rows;
  const [marking, setMarking] = useState(true);
  const sheet = { names, quantity: shows, to, worths: survey?.worths ?? [] };
  const slice = openingSlice(sheet, start.map(Number)).map((heap, index) =>
    Math.min(cell.slice?.[index] ?? heap, to),
  );
  const { spots, claim } = useSpots(sheet, slice, related.guess?.cell, marking);
  const [cursor, setCursor] = useState<Point>();
  const pointed = cursor && Math.max(...cursor) <= to ? cursor : undefined;

  const set = (change: Partial<typeof cell>): void => onChange({ ...cell, ...change });

  function status(): ReactNode {
    if (survey === undefined) return null;
    if (isLine) return periodInWords(t, survey, to);
    const spot = pointed && spots[pointed[0] * (to + 1) + pointed[1]];
    return spot ? spotInWords(t, shows, spot) : lossesInWords(t, spots);
  }

  const controls = (
    <>
      {richestQuantity(parsed) === "grundy" && (
        <Switch
          label={t("shows")}
          options={QUANTITIES.map((value) => ({ value, label: t(`shows.${value}`) }))}
          value={shows}
          onChange={(value) => set({ shows: value })}
        />
      )}
      {isLine && (
        <Switch
          label={t("layout")}
          options={LAYOUTS.map((value) => ({ value, label: t(`layout.${value}`) }))}
          value={fold ? "fold" : "strip"}
          onChange={(layout) => set({ fold: layout === "fold" ? USUAL_FOLD : undefined })}
        />
      )}
      <NumberBox
        label={t("upTo")}
        value={to}
        least={1}
        most={reachOf(parsed, "picture").most}
        onChange={(value) => set({ to: value })}
      />
      {isLine && fold && (
        <NumberBox
          steps
          label={t("width")}
          value={fold}
          least={1}
          most={to + 1}
          onChange={(width) => set({ fold: width })}
        />
      )}
      {slice.map((heap, index) => (
        <NumberBox
          key={index}
          steps
          label={t("slice", { name: names[index + 2] ?? "" })}
          value={heap}
          least={0}
          most={to}
          onChange={(value) => set({ slice: slice.with(index, value) })}
        />
      ))}
    </>
  );

  const period = survey?.period?.period;
  const key = shows === "outcome" && !isLine && to > LARGEST_RINGED ? "large" : shows;
  return (
    <ScopeContext value={{ ...scope, spoils: true }}>
      <Frame
        goal={
          job.stage !== "refused" && (
            <>
              {t.rich(`key.${key}`)} {spots.some(({ worth }) => worth === DRAWN) && t("key.draws")}
            </>
          )
        }
        controls={controls}
        status={status()}
        onReset={false}
        actions={
          <>
            {period !== undefined && period > 1 && period <= to && (
              <Button inactive={period === fold} onClick={() => set({ fold: period })}>
                {t("foldAt", { period })}
              </Button>
            )}
            {job.stage !== "refused" && (
              <Downloads
                formats={FORMATS}
                name={[subject.game, parsed.play, shows, to, ...slice].join(" ")}
                file={
                  survey &&
                  (async (format: (typeof FORMATS)[number]) => {
                    const { pictureFile } = await import("../files/files");
                    const picture = { ...sheet, spots, fold, claim };
                    return pictureFile(format, picture, parsed, scope.locale);
                  })
                }
              />
            )}
          </>
        }
        below={
          <>
            {claim && (
              <label className={styles.marks}>
                <input type="checkbox" checked={marking} onChange={() => setMarking(!marking)} />
                <span>
                  {t("marks")} <b>{claimInWords(t, claim)}</b>{" "}
                  {marking &&
                    survey &&
                    t("marks.count", { count: spots.filter(({ wrong }) => wrong).length })}
                </span>
              </label>
            )}
            {isLine && survey && <Sequence shows={shows} worths={survey.worths} />}
          </>
        }
      >
        <Stack
          className={styles.picture}
          aria-busy={job.stage === "running" || job.stage === "idle"}
        >
          {job.stage !== "refused" &&
            (isLine ? (
              <Line spots={spots} shows={shows} fold={fold} />
            ) : (
              <Suspense fallback={<Aside>{t("loading")}</Aside>}>
                <Plane spots={spots} shows={shows} to={to} cursor={pointed} onCursor={setCursor} />
              </Suspense>
            ))}
          <div className={styles.progress}>
            <SlowStatus job={job} />
          </div>
        </Stack>
      </Frame>
    </ScopeContext>
  );
}
