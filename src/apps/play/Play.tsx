import { type ReactElement, Suspense, lazy, use } from "react";
import type { Locale } from "@/text/locale";
import { Boundary } from "@/kit/frame/Boundary";
import host from "@/kit/frame/host.module.css";
import { MatchScope } from "@/kit/frame/MatchScope";
import { useScope } from "@/kit/frame/scope";
import { Stack } from "@/kit/layout/layout";
import { loadGame } from "@/games/load-game";
import type { GameDefinition } from "@/games/define-game";
import { useFriendFragment } from "../friend/use-fragment";
import styles from "./Play.module.css";
import { Setup } from "./Setup";
import { GameMatch } from "./GameMatch";
import { useText } from "./text";
import { type Opening, useQuery } from "./use-query";

const Friend = lazy(() => import("../friend/Friend"));

function BoardAndSetup({
  definition,
  opening,
}: {
  definition: GameDefinition;
  opening: Opening;
}): ReactElement {
  const t = useText();
  const query = useQuery(definition.anySize, opening);
  const { id } = useScope();
  const distant = useFriendFragment();
  if (distant) {
    return (
      <Suspense>
        <Friend key={distant.visit} {...{ definition, query }} fragment={distant.fragment} />
      </Suspense>
    );
  }
  return (
    <Stack className={styles.room}>
      <figure id={id} className={host.figure} aria-label={t("board")}>
        {/* Drawn and counted games write their numbers in different types, and share no state. */}
        <GameMatch
          key={String(definition.fits(query.position))}
          definition={definition}
          position={query.position}
          play={query.play}
        />
      </figure>
      <Setup definition={definition} query={query} />
    </Stack>
  );
}

interface Props {
  readonly game: string;
  readonly opening: Opening;
  readonly locale: Locale;
}

function Loaded({ game, opening }: Omit<Props, "locale">): ReactElement {
  return <BoardAndSetup definition={use(loadGame(game))} opening={opening} />;
}

/** The island of a /play/ page: any position of one game. */
export default function Play({ locale, ...game }: Props): ReactElement {
  return (
    <MatchScope id="board" locale={locale}>
      <Boundary>
        <Loaded {...game} />
      </Boundary>
    </MatchScope>
  );
}
