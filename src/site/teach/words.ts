import { localeOf } from "@/text/locale";
import { speaker } from "@/text/phrasebook";
import type { Speaker } from "@/text/speaker";

/** The teachers' page's strings: at build time from `Astro.params`, in a browser with no argument. */
export function teachWords(params?: Record<string, string | undefined>): Speaker<"teach"> {
  return speaker("teach", localeOf(params?.locale));
}
